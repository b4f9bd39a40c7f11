// Installs the last commit from a tarball and from git, each in an empty folder, and uses both copies.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { useInstalledCopy } from "./prove-install-use.js";
import { ROOT, run, stop } from "./workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "jotto-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// A user has neither this checkout's tools nor its settings.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(JOTTO_|DATABASE_URL$|AUTH_SECRET$)/.test(name)),
);
env.PATH = process.env.PATH.replaceAll(join(ROOT, "node_modules", ".bin"), scratch);

const SOURCES = {
  tarball() {
    const clone = join(scratch, "clone");
    run("git", ["clone", "--quiet", ROOT, clone]);
    run("npm", ["pack", "--loglevel=error", "--pack-destination", scratch], { cwd: clone, env });
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith(".tgz")),
    );
  },
  git: () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
if (!chosen.every((name) => Object.hasOwn(SOURCES, name))) stop("Usage: npm run prove-install [tarball|git]");

for (const name of chosen) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  // Without this, npm would look in the folders above for a project to install into.
  writeFileSync(join(folder, "package.json"), "{}");
  run("npm", ["install", "--no-audit", "--no-fund", SOURCES[name]()], { cwd: folder, env });
  await useInstalledCopy(folder, join(scratch, `${name}-home`), env);
  console.log(`The ${name} install works.`);
}
