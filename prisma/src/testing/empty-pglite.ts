import { brotliDecompressSync } from "node:zlib";
import { PGlite } from "@electric-sql/pglite";
import { emptyDatabase } from "../generated/empty-database";

let image: Blob | undefined;

/** An in-memory PGlite with no tables. */
export function startEmptyPGlite(): Promise<PGlite> {
  image ??= new Blob([new Uint8Array(brotliDecompressSync(Buffer.from(emptyDatabase, "base64")))]);
  return PGlite.create({ loadDataDir: image });
}
