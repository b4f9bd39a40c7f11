import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import manifest from "../package.json" with { type: "json" };

const versionIn = (folder, name) =>
  JSON.parse(readFileSync(new URL(`../${folder}/node_modules/${name}/package.json`, import.meta.url)))
    .version;

// An installed copy runs the built app on the root's dependencies.
it.each(Object.keys(manifest.dependencies))("ships the version of %s that the app is built with", (name) => {
  expect(versionIn(".", name)).toBe(versionIn("apps/web", name));
});
