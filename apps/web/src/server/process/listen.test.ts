import { expect, test } from "vitest";
import { describeAddress } from "./listen";

const interfaces = () => ({
  lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
  wifi: [
    { address: "192.0.2.20", family: "IPv4", internal: false },
    { address: "fe80::1", family: "IPv6", internal: false },
  ],
});

test.each([
  ["127.0.0.1", "http://127.0.0.1:3000"],
  ["::1", "http://[::1]:3000"],
  ["0.0.0.0", "http://127.0.0.1:3000 and, for your network, at http://192.0.2.20:3000"],
])("listening at %s is told as %s", (host, told) => {
  expect(describeAddress(host, 3000, interfaces)).toBe(told);
});
