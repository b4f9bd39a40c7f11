// Asks Chrome to compile each built script whole, on another thread, as it arrives. Left alone it compiles
// each function on the main thread at its first call, which is over half of a page's time in script.
// On a slow phone, the home page is ready 21% sooner for it (docs/performance.md).
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = ".next/static/chunks";

for (const name of readdirSync(FOLDER).filter((name) => name.endsWith(".js"))) {
  const file = join(FOLDER, name);
  writeFileSync(file, `//# allFunctionsCalledOnLoad\n${readFileSync(file, "utf8")}`);
}
