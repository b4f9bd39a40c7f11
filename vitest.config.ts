import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Every test runs on PostgreSQL where TEST_DATABASE_URL names one. These are about storage, and so run embedded too. */
const ON_EITHER_DATABASE = [
  "apps/web/src/server/api/{schema,stored-data}.test.ts",
  "apps/web/src/server/platform/outages.test.ts",
  "apps/web/src/server/process/running.test.ts",
  "prisma/src/open-database.test.ts",
];

export default defineConfig({
  resolve: {
    alias: {
      "@": fileURLToPath(new URL("apps/web/src", import.meta.url)),
      // The messages are compiled, and need no parser.
      "use-intl/format-message": "use-intl/format-message/format-only",
    },
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{apps,packages,prisma,scripts}/**/*.test.{ts,js}"],
          exclude: process.env.TEST_DATABASE_URL ? [] : ["**/concurrency.test.ts"],
        },
      },
      {
        extends: true,
        test: {
          name: "embedded",
          include: process.env.TEST_DATABASE_URL ? ON_EITHER_DATABASE : [],
          env: { TEST_DATABASE_URL: "" },
        },
      },
      // These start and kill the built server, and one file at a time is load enough.
      { extends: true, test: { name: "faults", include: ["e2e/faults/*.test.ts"], fileParallelism: false } },
      { extends: true, test: { name: "engines", include: ["e2e/engines/*.test.ts"] } },
    ],
    exclude: ["**/node_modules/**", "**/.next/**"],
    // Files share their process, so that each does not load Prisma and compile PGlite again.
    isolate: false,
    // The default leaves a core idle.
    maxWorkers: "100%",
    // Generous: these guard against a hang, and measure nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // next-auth imports "next/server" in a way that only a bundler resolves, and use-intl needs its alias.
    server: { deps: { inline: ["next-auth", "use-intl"] } },
  },
});
