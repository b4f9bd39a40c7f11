import { resolve } from "node:path";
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

test.each([
  [{}, 1],
  [{ JOTTO_HOST: "::1" }, 1],
  [{ JOTTO_HOST: "localhost" }, 1],
  [{ JOTTO_PROXIES: "0" }, 0],
  [{ JOTTO_HOST: "0.0.0.0" }, 0],
  [{ JOTTO_HOST: "127.0.0.1.example.org" }, 0],
  [{ JOTTO_HOST: "0.0.0.0", JOTTO_PROXIES: "2" }, 2],
])("with %j, the proxies trusted are %i", (environment, proxies) => {
  expect(readSettings({ JOTTO_DATA_DIR: ".", ...environment }).proxies).toBe(proxies);
});

test.each([
  [{}, resolve("data", "backups")],
  [{ JOTTO_BACKUPS: "off" }, undefined],
  [{ JOTTO_BACKUPS: "elsewhere" }, resolve("elsewhere")],
  [{ DATABASE_URL: "postgresql://localhost/jotto" }, undefined],
])("with %j, backups go to %s", (environment, folder) => {
  expect(readSettings({ JOTTO_DATA_DIR: "data", ...environment }).backupFolder).toBe(folder);
});
