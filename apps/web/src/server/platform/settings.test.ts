import { expect, test } from "vitest";
import { readSettings } from "./settings";

test.each([
  [{ PORT: "eighty" }, "The setting PORT must be a whole number from 1 to 65535."],
  [{ AUTH_SECRET: "short" }, "The setting AUTH_SECRET must have at least 32 characters."],
  [
    { DATABASE_URL: "mysql://x" },
    "The setting DATABASE_URL must look like postgresql://user:password@host/database.",
  ],
  [{ AUTH_GITHUB_ID: "x" }, "The setting AUTH_GITHUB_SECRET must be set along with AUTH_GITHUB_ID."],
  [{ JOTTO_RATE_LIMITS: "no" }, "The setting JOTTO_RATE_LIMITS must be on or off."],
])("%j gets one sentence", (environment, sentence) => {
  expect(() => readSettings({ JOTTO_DATA_DIR: ".", ...environment })).toThrow(sentence);
});

test("an empty setting is an unset one", () => {
  expect(readSettings({ JOTTO_DATA_DIR: ".", PORT: "" })).toMatchObject({ port: 3000, host: "127.0.0.1" });
});
