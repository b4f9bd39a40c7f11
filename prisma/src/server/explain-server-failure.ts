import pg from "pg";
import { codeOf, DatabaseError, reasonOf } from "../database-error";

/** Has no `cause`, since a logger would print it and an error about a URL can hold the password. */
export function explainServerFailure(error: unknown, url: string): DatabaseError {
  const target = parse(url);
  if (!target) {
    return new DatabaseError(
      "The database URL cannot be read: percent-encode any special characters in its password, and check the files that it names.",
    );
  }
  const server = `PostgreSQL at ${target.host}:${target.port}`;
  const code = codeOf(error);
  if (code === "28P01" || reasonOf(error).includes("client password must be")) {
    return new DatabaseError(`${server} refused user "${target.user}": the name or password is wrong.`);
  }
  if (code === "3D000") {
    return new DatabaseError(`${server} has no database "${target.database}": create it first.`);
  }
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") {
    return new DatabaseError(
      `${server} has a certificate for another name: use that name in the database URL.`,
    );
  }
  if (code && /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)/.test(code)) {
    return new DatabaseError(
      `${server} has a certificate from an authority that this machine does not know: add sslrootcert=FILE to the database URL, naming that authority's certificate.`,
    );
  }
  if (error instanceof pg.DatabaseError) return new DatabaseError(`${server} refused: ${reasonOf(error)}.`);
  return new DatabaseError(
    `${server} cannot be reached (${code ?? reasonOf(error)}): check that it is running and that the database URL is right.`,
  );
}

/** Reads the URL just as pg does, defaults included. Connects to nothing. */
function parse(url: string): pg.Client | null {
  // A bare "/", "?" or "#" in a password ends the host early, and pg takes the rest for other parts.
  if (/^[^/]*\/\/[^@/?#]*:[^@/?#]*[/?#].*@/.test(url)) return null;
  try {
    return new pg.Client({ connectionString: url });
  } catch {
    return null;
  }
}
