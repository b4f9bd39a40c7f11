import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { install, ROOT, run, stop, turbo } from "./workspace.js";

const known = readdirSync(join(ROOT, "bench"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) stop(`There is no benchmark “${unknown}”. Choose from: ${known.join(", ")}.`);

const chosen = asked.length > 0 ? asked : known;
const NEED_SERVER =
  "capacity class crowd fairness lighthouse load offline progress race review scale smart stall".split(" ");

install();
turbo("generate");
if (chosen.some((name) => NEED_SERVER.includes(name))) turbo("build");
// A process each, so that none inherits another's memory or compiled code.
for (const name of chosen) {
  console.log(`\n▸ ${name}`);
  run("tsx", [`bench/${name}.ts`]);
}
