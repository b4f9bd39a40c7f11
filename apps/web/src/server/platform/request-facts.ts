/** The process sets these on every request, over anything that the client sent. */
export const FACT_HEADERS = {
  address: "x-jotto-address",
  origin: "x-jotto-origin",
  id: "x-request-id",
} as const;

export interface RequestFacts {
  /** The client's network address. */
  readonly address: string;
  /** This site, as the browser names it. */
  readonly origin: string;
  readonly id: string;
}

export function factsOf(headers: Headers): RequestFacts {
  return {
    address: headers.get(FACT_HEADERS.address) ?? "",
    origin: headers.get(FACT_HEADERS.origin) ?? "",
    id: headers.get(FACT_HEADERS.id) ?? "",
  };
}

/** Over plain HTTP, as in a classroom, a browser would drop a Secure cookie. */
export const cookieOptions = ({ origin }: RequestFacts) =>
  ({ httpOnly: true, sameSite: "lax", path: "/", secure: origin.startsWith("https:") }) as const;
