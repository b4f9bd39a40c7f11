import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL("apps/web/src", import.meta.url)) } },
  test: {
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["{apps,packages,prisma,scripts}/**/*.test.{ts,js}"] },
      },
      // These start and kill the built server, and one file at a time is load enough.
      { extends: true, test: { name: "faults", include: ["e2e/faults/*.test.ts"], fileParallelism: false } },
    ],
    exclude: ["**/node_modules/**", "**/.next/**"],
    // The default leaves a core idle.
    maxWorkers: "100%",
    // Generous: these guard against a hang, and measure nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // next-auth imports "next/server" in a way that only a bundler resolves.
    server: { deps: { inline: ["next-auth"] } },
  },
});
