// The bundles hold other people's code, fonts and words, whose licences must travel with them.
import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./workspace.js";

const NOTICE = /^(licen[cs]e|copying|copyright|notice)/i;

function noticesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").trim());
}

export function writeLicenses() {
  const listing = execSync("pnpm licenses list --prod --json", { cwd: ROOT, maxBuffer: 2 ** 26 });
  const sections = Object.values(JSON.parse(listing))
    .flat()
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .map(({ name, license, paths }) => [`${name} (${license})`, ...noticesIn(paths[0])].join("\n\n"));

  mkdirSync(join(ROOT, "dist"), { recursive: true });
  writeFileSync(
    join(ROOT, "dist/THIRD-PARTY-LICENSES.txt"),
    `${sections.join(`\n\n${"=".repeat(80)}\n\n`)}\n`,
  );
}
