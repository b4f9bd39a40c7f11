// Builds the service workers. The one that stores the app is given the list of this build's files.
import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";

const filesIn = (folder, pattern) =>
  readdirSync(`.next/static/${folder}`)
    .filter((name) => pattern.test(name))
    .map((name) => `/_next/static/${folder}/${name}`);

const wordFiles = filesIn("media", /\.json$/);
const languageOf = (file) => file.split("/").at(-1).split(".")[0];

const release = {
  id: readFileSync(".next/BUILD_ID", "utf8").trim(),
  // Of the fonts, only the Latin ones, which are those that every page loads ahead.
  files: [...filesIn("chunks", /\.(js|css)$/), ...filesIn("media", /\.p\..*woff2$/)],
  words: Object.fromEntries(
    wordFiles.map((file) => [
      languageOf(file),
      wordFiles.filter((other) => languageOf(other) === languageOf(file)),
    ]),
  ),
};

await build({
  entryPoints: ["service-worker/service-worker.ts", "service-worker/push-worker.ts"],
  outdir: ".next/static",
  bundle: true,
  define: { RELEASE: JSON.stringify(release) },
  logLevel: "warning",
});
