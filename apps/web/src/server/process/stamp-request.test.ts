import { expect, test } from "vitest";
import { stampRequest } from "./stamp-request";

test.each([
  [0, { address: "127.0.0.1", origin: "http://jotto.example" }],
  [1, { address: "192.0.2.7", origin: "https://jotto.example" }],
])("behind %i declared proxies", (proxies, facts) => {
  const headers = {
    host: "jotto.example",
    "x-forwarded-for": "forged, 192.0.2.7",
    "x-forwarded-proto": "https",
  };
  expect(stampRequest({ headers, socket: { remoteAddress: "127.0.0.1" } }, proxies)).toMatchObject(facts);
});

test.each([
  ["192.0.2.7:51234", "192.0.2.7"],
  ["[2001:db8::7]:51234", "2001:db8::7"],
  ["2001:db8::7", "2001:db8::7"],
])("the forwarded address %s is %s", (written, address) => {
  const request = { headers: { "x-forwarded-for": written }, socket: { remoteAddress: "127.0.0.1" } };
  expect(stampRequest(request, 1).address).toBe(address);
});
