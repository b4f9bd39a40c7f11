// A first visit asks for sixteen files. Read from the disk each time, they cost a crowd an eighth of its wait.
import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".woff2": "font/woff2",
};

/** Best first, with the ending that the build gave each copy. */
const ENCODINGS = [
  ["br", ".br"],
  ["gzip", ".gz"],
] as const;

/** Holds Next's built files in memory. The function that it gives answers a request for one, and is false for any other. */
export function openAssets(folder: string) {
  const files = new Map<string, Buffer>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }))
    if (/\.(gz|br|woff2)$/.test(name))
      files.set(`/_next/static/${name.replaceAll("\\", "/")}`, readFileSync(join(folder, name)));

  return ({ method, url = "", headers }: IncomingMessage, response: ServerResponse): boolean => {
    const type = TYPES[extname(url)];
    if (method !== "GET" || !type) return false;
    const accepted = headers["accept-encoding"]?.split(/\s*,\s*/) ?? [];
    const [encoding, ending = ""] =
      ENCODINGS.find(([name, ending]) => accepted.includes(name) && files.has(url + ending)) ?? [];
    const bytes = files.get(url + ending);
    if (!bytes) return false;
    response.writeHead(200, {
      "content-type": type,
      "content-length": bytes.length,
      "cache-control": "public, max-age=31536000, immutable",
      vary: "accept-encoding",
      ...(encoding && { "content-encoding": encoding }),
    });
    response.end(bytes);
    return true;
  };
}
