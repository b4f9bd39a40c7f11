// Bundles the entry points given as arguments into ./dist, for Node.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: process.argv.slice(2),
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  splitting: true,
  platform: "node",
  target: "node20",
  format: "esm",
  // These load files that lie beside their own code.
  external: ["next", "piscina", "@electric-sql/pglite"],
  // The messages are compiled, and need no parser.
  alias: { "use-intl/format-message": "use-intl/format-message/format-only" },
  // Bundled CommonJS still calls require() for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  logLevel: "warning",
});
