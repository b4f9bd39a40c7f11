import { db } from "@/server/platform/runtime";

export const databaseAnswers = (): Promise<boolean> =>
  db().$queryRaw`SELECT 1`.then(
    () => true,
    () => false,
  );
