import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";
import { FACT_HEADERS, localeAskedBy, type RequestFacts } from "@/server/platform/request-facts";

const firstIn = (header: string | string[] | undefined) => header?.toString().split(",")[0]?.trim();

/** Some load balancers write `192.0.2.7:51234` or `[2001:db8::7]:51234`, with a new port for each connection. */
const withoutPort = (address: string) =>
  address.replace(/^\[(.*)\](:\d+)?$/, "$1").replace(/^([\d.]+):\d+$/, "$1");

/** Works out who is asking, and where. Forwarding headers count only behind trusted proxies. */
export function stampRequest(request: IncomingMessage, proxies: number): RequestFacts {
  const { headers } = request;
  if (proxies === 0) {
    for (const name of ["for", "host", "proto", "port"]) headers[`x-forwarded-${name}`] = undefined;
  }
  const scheme = firstIn(headers["x-forwarded-proto"]) === "https" ? "https" : "http";
  const site = `${scheme}://${firstIn(headers["x-forwarded-host"]) || (headers.host ?? "")}`;
  const facts = {
    // A socket that has closed has no address.
    address: withoutPort(String(proxyAddress(request, (_, hop) => hop < proxies))).slice(0, 45),
    origin: URL.canParse(site) ? new URL(site).origin : "http://localhost",
    id: randomUUID().slice(-12),
    path: request.url?.split("?")[0] ?? "",
    locale: localeAskedBy(headers["accept-language"]),
  };
  headers[FACT_HEADERS.address] = facts.address;
  headers[FACT_HEADERS.origin] = facts.origin;
  headers[FACT_HEADERS.id] = facts.id;
  headers[FACT_HEADERS.path] = facts.path;
  return facts;
}
