import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { ROOT, run, stop } from "./workspace.js";

const CHROMIUM = [
  // The same browser without its windows, which makes a new context far sooner.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

function onPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installedForPlaywright() {
  const { chromium } = createRequire(join(ROOT, "e2e", "package.json"))("@playwright/test");
  return [chromium.executablePath()].find(existsSync);
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return undefined;
  console.error("No Chrome or Chromium was found, so Debian's chromium-headless-shell is being installed.");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run(
    "apt-get",
    ["install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell", "fonts-dejavu-core"],
    {
      env,
    },
  );
  return onPath(CHROMIUM);
}

/** The path of a Chrome or Chromium. Without one, the command stops: browser tests are never skipped. */
export function requireBrowser() {
  const chosen = process.env.JOTTO_BROWSER;
  if (chosen)
    return existsSync(chosen) ? chosen : stop(`JOTTO_BROWSER names ${chosen}, which does not exist.`);
  return (
    onPath(CHROMIUM) ??
    installedForPlaywright() ??
    installFromDebian() ??
    stop(
      "The browser tests need Chrome or Chromium. Set JOTTO_BROWSER to the path of one, or run:\n" +
        "  npx pnpm --filter @jotto/e2e exec playwright install chromium",
    )
  );
}

const ifAllFound = (programs) => (Object.values(programs).every(Boolean) ? programs : undefined);

export const findFirefox = () =>
  ifAllFound({ binary: onPath(["firefox-esr", "firefox"]), driver: onPath(["geckodriver"]) });

/** WebKitGTK, where Debian's `webkit2gtk-driver` puts it. */
export function findWebKit() {
  const libraries = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
  const binary = libraries.map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
  return ifAllFound({ binary, driver: onPath(["WebKitWebDriver"]), screen: onPath(["Xvfb"]) });
}
