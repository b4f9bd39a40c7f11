const hasCode = (code: string) => (error: unknown) =>
  error instanceof Error && "code" in error && error.code === code;

export const isUniqueViolation = hasCode("P2002");
export const isForeignKeyViolation = hasCode("P2003");
