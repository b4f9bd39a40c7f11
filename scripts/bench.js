import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { install, ROOT, run, stop, turbo } from "./workspace.js";

const known = readdirSync(join(ROOT, "bench"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) stop(`There is no benchmark “${unknown}”. Choose from: ${known.join(", ")}.`);

install();
turbo("generate");
// A process each, so that none inherits another's memory or compiled code.
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n▸ ${name}`);
  run("tsx", [`bench/${name}.ts`]);
}
