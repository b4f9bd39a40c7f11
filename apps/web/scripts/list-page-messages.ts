// Lists the messages that each page's code can say in a browser, so that the page is sent no others.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { CATALOGUES } from "@jotto/messages/catalogues";
import { flatten, keysMentionedIn } from "@jotto/messages/mentions";
import { build } from "esbuild";

const APP = "src/app";
const KEYS = flatten(CATALOGUES.en).map(([key]) => key);

const routeFiles = readdirSync(APP, { recursive: true, encoding: "utf8" }).map(
  (file) => `${APP}/${file.replaceAll("\\", "/")}`,
);
const pages = routeFiles.filter((file) => file.endsWith("/page.tsx"));
/** These are drawn outside any page. */
const frame = routeFiles.filter((file) => /\/(layout|error|not-found)\.tsx$/.test(file));
const worker = "src/device/worker.ts";

const { metafile } = await build({
  entryPoints: [...pages, ...frame, worker],
  outdir: "unwritten",
  write: false,
  bundle: true,
  splitting: true,
  format: "esm",
  metafile: true,
  plugins: [
    {
      name: "only what a browser gets of ours",
      setup: (bundler) =>
        bundler.onResolve(
          { filter: /^(?:[a-z]|@[^/]|@\/server\/)|\.css$|\/(?:messages|metadata)$/ },
          ({ path, kind }) =>
            kind === "entry-point" || /^@jotto\/messages\/(?!catalogues)/.test(path)
              ? null
              : { external: true },
        ),
    },
  ],
});

function keysReachedFrom(entries: string[]): string[] {
  const files = new Set(entries);
  const keys = new Set<string>();
  for (const file of files) {
    const source = readFileSync(file, "utf8");
    for (const key of keysMentionedIn(source, KEYS)) keys.add(key);
    for (const { path, external } of metafile.inputs[file]?.imports ?? []) if (!external) files.add(path);
    const started = /new Worker\(new URL\("(.+?)"/.exec(source)?.[1];
    if (started) files.add(join(dirname(file), started));
  }
  return [...keys];
}

const lists: Record<string, string[]> = { frame: keysReachedFrom(frame) };
for (const page of pages) {
  const route = dirname(page).slice(APP.length) || "/";
  if (!readFileSync(page, "utf8").includes(`withMessages("${route}", `))
    throw new Error(`${page} must export withMessages("${route}", Page).`);
  lists[route] = keysReachedFrom([page]);
}

mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/page-messages.json", JSON.stringify(lists));
