import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { FACT_HEADERS, type RequestFacts } from "@/server/platform/request-facts";

const listIn = (header: string | string[] | undefined) =>
  header
    ? String(header)
        .split(",")
        .map((item) => item.trim())
    : [];

/** Works out who is asking, and where. Forwarding headers count only behind declared proxies. */
export function stampRequest({ headers, socket }: IncomingMessage, proxies: number): RequestFacts {
  if (proxies === 0) {
    for (const name of ["for", "host", "proto", "port"]) headers[`x-forwarded-${name}`] = undefined;
  }
  // Each proxy appends the address that it saw, so the client can forge only the entries before those.
  const address = listIn(headers["x-forwarded-for"]).at(-proxies) ?? socket.remoteAddress ?? "";
  const scheme = listIn(headers["x-forwarded-proto"])[0] === "https" ? "https" : "http";
  const site = `${scheme}://${listIn(headers["x-forwarded-host"])[0] ?? headers.host ?? ""}`;

  const facts = {
    address: address.slice(0, 45),
    origin: URL.canParse(site) ? new URL(site).origin : "http://localhost",
    id: randomBytes(6).toString("hex"),
  };
  headers[FACT_HEADERS.address] = facts.address;
  headers[FACT_HEADERS.origin] = facts.origin;
  headers[FACT_HEADERS.id] = facts.id;
  return facts;
}
