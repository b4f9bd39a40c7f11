import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";

let image: Promise<Blob> | undefined;

/** An in-memory PGlite with no tables. It starts from a cached image, since initdb takes seconds. */
export async function startEmptyPGlite(): Promise<PGlite> {
  return PGlite.create({ loadDataDir: await (image ??= loadImage()) });
}

async function loadImage(): Promise<Blob> {
  // pnpm puts the version in a package's path, so an upgrade makes a new image.
  const installed = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  const key = createHash("sha256").update(installed).digest("hex").slice(0, 16);
  const file = join(dirname(fileURLToPath(import.meta.url)), `../../node_modules/.cache/pglite-${key}.tar`);
  if (!existsSync(file)) await writeImage(file);
  return new Blob([await readFile(file)]);
}

async function writeImage(file: string): Promise<void> {
  const pglite = await PGlite.create();
  const dump = await pglite.dumpDataDir("none");
  await pglite.close();

  // Test workers race to get here, and none may read half a file.
  const draft = `${file}.${randomUUID()}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(draft, Buffer.from(await dump.arrayBuffer()));
  await rename(draft, file);
}
