import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Server } from "@jotto/harness";
import { LOOKS } from "../playwright.config";

export { expect };

/** An error that a page catches, and shows as "That page did not load", is only in its console. */
function listenTo(page, lines) {
  page.on("console", (message) => message.type() === "error" && lines.push(message.text()));
  return page;
}

export const test = base.extend({
  /** Every device's console errors, which are printed if the test fails. A message that a page lacks fails it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  consoleErrors: async ({}, use, info) => {
    const lines = [];
    await use(lines);
    if (info.status !== info.expectedStatus) console.error(lines.join("\n"));
    expect(lines.filter((line) => /MISSING_MESSAGE|FORMATTING_ERROR|INVALID_MESSAGE/.test(line))).toEqual([]);
  },
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await new Server().start();
      await use(server);
      await server.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** For a test that needs other settings, or a site that no other test has used. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  newServer: async ({}, use) => {
    const servers = [];
    await use(async (settings) => {
      servers.push(await new Server().start(settings));
      return servers.at(-1);
    });
    await Promise.all(servers.map((server) => server.remove()));
  },
  /** A second person, or a second device: it shares no cookie with `page`. */
  otherPage: async ({ newDevice }, use) => use(await newDevice()),
  /** Gives one more device each time that it is called. */
  newDevice: async ({ browser, consoleErrors }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      return listenTo(await contexts.at(-1).newPage(), consoleErrors);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  page: async ({ page, consoleErrors }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(listenTo(page, consoleErrors));
    expect(errors).toEqual([]);
  },
});

/** Opens a page, and waits until its script has taken over. */
export async function visit(page, path) {
  await page.goto(path);
  await page.locator("body[data-ready]").waitFor({ state: "attached" });
}

export async function photograph(page, name) {
  const folder = process.env.JOTTO_SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Every rule runs. Loading axe costs more than running it, so a page is given it only once. */
async function violationsOn(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

async function inspectAsItIs(page, name) {
  expect.soft(await violationsOn(page), name).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, name).toBeLessThanOrEqual(page.viewportSize().width);
  await photograph(page, name);
}

/** It ends with the phone's own look, in which the journey goes on. */
const EVERY_LOOK = [
  [1280, 800],
  [320, 568],
  [360, 640],
].flatMap(([width, height]) =>
  ["light", "dark"].map((colorScheme) => [
    `${width}-${colorScheme}`,
    { viewport: { width, height }, colorScheme },
  ]),
);

/**
 * No axe violation, and nothing wider than the screen: on a desktop in light, and a phone in dark. Every journey runs
 * on the phone, so that run looks at both. Set JOTTO_SCREENSHOTS to a folder to try every look, and keep pictures.
 */
export async function inspect(page, name) {
  await expect(page).toHaveTitle(/Jotto$/);
  if (test.info().project.name !== "phone") return;
  const looks = process.env.JOTTO_SCREENSHOTS ? EVERY_LOOK : Object.entries(LOOKS);
  for (const [look, { viewport, colorScheme }] of looks) {
    await page.setViewportSize(viewport);
    // Without motion, so that no colour is read halfway through a change.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await inspectAsItIs(page, `${look}-${name}`);
  }
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const alert = (page) => page.getByRole("main").getByRole("alert");

async function dataOf(answer) {
  const { result, error } = await (await answer).json();
  if (error) throw new Error(error.message);
  return result.data;
}

/** Calls the API with the page's cookies, past any route that a test has set. */
export const ask = (page, query, input = {}) =>
  dataOf(page.request.get(`/api/trpc/${query}`, { params: { input: JSON.stringify(input) } }));
export const tell = (page, mutation, data = {}) =>
  dataOf(page.request.post(`/api/trpc/${mutation}`, { data }));
