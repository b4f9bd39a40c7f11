// Prints how long the smart computer takes to move in a browser with no server, on a processor slowed four times.
import { randomInt } from "node:crypto";
import { replyTo, STANDARD_RULES } from "@jotto/engine";
import { chromium, type Page } from "@playwright/test";
import { requireBrowser } from "../scripts/browser.js";
import { lexicon } from "./support/levels";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";
import { describe } from "./support/timing";

const MOVES = 200;
const SLOWER = 4;

/** DevTools slows only a page. So the worker holds each answer back, until it has taken as many times as long. */
const SLOW_THE_WORKER = `
  let askedAt;
  addEventListener("message", ({ data }) => data ?? (askedAt = performance.now()));
  const answer = postMessage.bind(self);
  self.postMessage = (...message) => {
    const until = askedAt + ${SLOWER} * (performance.now() - askedAt);
    while (performance.now() < until);
    answer(...message);
  };
  null;`;

/** The game on the page, as the device keeps it. */
const viewOn = (page: Page) =>
  page.evaluate<{ status: string; currentGuess: string }>(
    `JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(location.pathname.slice(6)))[1]).view`,
  );

/** By the page's own clock: from the press of a reply to the computer's answer, and to the frame that shows it. */
const NOTE_TIMES = `
  window.times = { answered: [], drawn: [] };
  let pressedAt;
  addEventListener("click", ({ timeStamp }) => (pressedAt = timeStamp), true);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, transfer) {
    const since = pressedAt;
    const note = (name) => times[name].push(performance.now() - since);
    const onAnswer = ({ data }) => {
      if (data.id !== message.id) return;
      note("answered");
      requestAnimationFrame(() => setTimeout(() => note("drawn")));
    };
    if (message.argumentList?.[0]?.value === "game.reply") this.addEventListener("message", onAnswer, true);
    // An empty message first, by which the worker knows when its work began.
    postMessage.call(this, null);
    postMessage.call(this, message, transfer);
  };
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
  window.reply = async (jots) => {
    const button = () => document.querySelector('[aria-label="Your reply"] [aria-label="' + jots + '"][aria-disabled=false]');
    const moves = times.drawn.length;
    while (!button()) await pause();
    button().click();
    while (times.drawn.length === moves) await pause();
  };`;

type Times = Record<"answered" | "drawn", number[]>;

async function playGame(page: Page, secret: string): Promise<Times> {
  await page.goto("/");
  await page.getByRole("button", { name: /^Stump the computer / }).click();
  await page.waitForURL("**/play/device-*");
  const pad = page.getByRole("group", { name: "Your reply" });
  await pad.waitFor();
  for (const worker of page.workers()) await worker.evaluate(SLOW_THE_WORKER);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  for (let view = await viewOn(page); view.currentGuess !== secret; view = await viewOn(page)) {
    const { jots } = replyTo(view.currentGuess, secret, STANDARD_RULES);
    // In the page, so that Playwright's own search for a button is not timed.
    await page.evaluate(`reply(${jots})`);
  }
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await devtools.detach();
  return page.evaluate<Times>("times");
}

await runBenchmark(10, async () => {
  const server = await startServer();
  const browser = await chromium.launch({ executablePath: requireBrowser() });
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
  });
  await page.goto("/");
  await page.evaluate(`navigator.serviceWorker.register("/_next/static/service-worker.js?languages=en", { scope: "/" })
    .then(() => navigator.serviceWorker.ready).then(() => {})`);
  await server.remove();
  await page.addInitScript(NOTE_TIMES);

  const times: Times = { answered: [], drawn: [] };
  while (times.answered.length < MOVES) {
    // Familiar words too, whose games leave the book and so need a search.
    const secret = lexicon.words[randomInt(lexicon.familiarCount)] ?? "";
    const { answered, drawn } = await playGame(page, secret);
    times.answered.push(...answered);
    times.drawn.push(...drawn);
  }
  console.log(`The smart computer has answered: ${describe(times.answered)}`);
  console.log(`Its guess is drawn: ${describe(times.drawn)}`);
  await browser.close();
});
