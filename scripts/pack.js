// The `prepare` script: builds what the package ships, for `npm pack` and for an install from git.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { writeLicenses } from "./pack-licenses.js";
import { buildWithNotice, install, ROOT, stop } from "./workspace.js";

// pnpm runs `prepare` after every install, where a build would only be in the way.
const byPnpm = basename(process.env.npm_execpath ?? "").includes("pnpm");
if (byPnpm && !["pack", "publish"].includes(process.env.npm_command)) process.exit();

// Flags meant for the outer npm would otherwise reach the npx that fetches pnpm.
for (const flag of ["dry_run", "global", "json", "prefix"]) delete process.env[`npm_config_${flag}`];

install();
buildWithNotice("@jotto/cli", "@jotto/web");
if (existsSync(join(ROOT, "apps/web/.next/node_modules"))) {
  stop("The pages load packages through links in apps/web/.next/node_modules, which npm cannot pack.");
}
writeLicenses();
