/** Why the database cannot be opened, in one sentence that is fit to show to an operator. */
export class DatabaseError extends Error {
  override readonly name = "DatabaseError";
}

/** The `code` of an error from the system or from PostgreSQL. */
export function codeOf(error: unknown): string | undefined {
  const code = typeof error === "object" && error !== null && "code" in error ? error.code : undefined;
  return typeof code === "string" ? code : undefined;
}

/** An error's message, shaped to stand inside a sentence. */
export function reasonOf(error: unknown): string {
  const message = typeof error === "object" && error !== null && "message" in error ? error.message : error;
  return String(message).replace(/\s+/g, " ").trim().replace(/\.$/, "");
}
