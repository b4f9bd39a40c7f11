// Readies the built scripts and styles, so that serving one costs no more than reading it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

const FOLDER = ".next/static/chunks";

// Asks Chrome to compile a script whole, on another thread, as it arrives. Left alone it compiles each
// function on the main thread at its first call, which is over half of a page's time in script.
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

for (const name of readdirSync(FOLDER).filter((name) => /\.(js|css)$/.test(name))) {
  const file = join(FOLDER, name);
  const text = (name.endsWith(".js") ? COMPILE_HINT : "") + readFileSync(file, "utf8");
  writeFileSync(file, text);
  // Browsers take Brotli only over HTTPS, and a classroom may have none.
  writeFileSync(`${file}.gz`, gzipSync(text, { level: 9 }));
  writeFileSync(`${file}.br`, brotliCompressSync(text));
}

// The words that a browser keeps for offline play. Brotli would take longer than the rest of the build.
for (const name of readdirSync(".next/static/media").filter((name) => name.endsWith(".json"))) {
  const file = join(".next/static/media", name);
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}
