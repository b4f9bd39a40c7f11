import { findLocale, LOCALE_CODES, type Locale } from "@jotto/messages";
import Negotiator from "negotiator";

/** The process sets these on every request, over anything that the client sent. */
export const FACT_HEADERS = {
  address: "x-jotto-address",
  origin: "x-jotto-origin",
  id: "x-request-id",
  path: "x-jotto-path",
} as const;

export interface RequestFacts {
  /** The client's network address. */
  readonly address: string;
  /** This site, as the browser names it. */
  readonly origin: string;
  readonly id: string;
  /** Next does not tell a layout which page it is drawn for. */
  readonly path: string;
  /** The language to answer in. */
  readonly locale: Locale;
}

/** The language of ours that an `Accept-Language` header likes best, or else English. */
export function localeAskedBy(header = "en"): Locale {
  return (
    findLocale(new Negotiator({ headers: { "accept-language": header } }).language(LOCALE_CODES)) ?? "en"
  );
}

export function factsOf(headers: Headers): RequestFacts {
  return {
    address: headers.get(FACT_HEADERS.address) ?? "",
    origin: headers.get(FACT_HEADERS.origin) ?? "",
    id: headers.get(FACT_HEADERS.id) ?? "",
    path: headers.get(FACT_HEADERS.path) ?? "",
    locale: localeAskedBy(headers.get("accept-language") ?? undefined),
  };
}

/** Over plain HTTP, as in a classroom, a browser would drop a Secure cookie. */
export const cookieOptions = ({ origin }: RequestFacts) =>
  ({ httpOnly: true, sameSite: "lax", path: "/", secure: origin.startsWith("https:") }) as const;
