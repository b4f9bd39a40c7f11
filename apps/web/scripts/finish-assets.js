// Compresses the built scripts and styles, so that serving one costs no more than reading it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

const FOLDER = ".next/static/chunks";

for (const name of readdirSync(FOLDER).filter((name) => /\.(js|css)$/.test(name))) {
  const file = join(FOLDER, name);
  const text = readFileSync(file);
  // Browsers take Brotli only over HTTPS, and a classroom may have none.
  writeFileSync(`${file}.gz`, gzipSync(text, { level: 9 }));
  writeFileSync(`${file}.br`, brotliCompressSync(text));
}
