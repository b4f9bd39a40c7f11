import { writeFileSync } from "node:fs";
import { replyTo, STANDARD_RULES } from "@jotto/engine";
import { Client, PASSWORD, Server } from "@jotto/harness";
import { By, Key } from "selenium-webdriver";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { ENGINES } from "./browsers";

const server = new Server();
beforeAll(() => server.start());
afterAll(() => server.remove());

/** WebDriver waits for nothing, so each step is tried until it works. */
const soon = (step) => vi.waitFor(step, { timeout: 20_000, interval: 50 });

function playerAt(browser, engine) {
  async function find(xpath) {
    for (const element of await browser.findElements(By.xpath(xpath)))
      if (await element.isDisplayed()) return element;
    throw new Error(`Nothing in view is ${xpath}`);
  }
  const tap = (xpath) => soon(async () => (await find(xpath)).click());
  const text = () => browser.executeScript("return document.querySelector('main').textContent");
  return {
    find,
    tap,
    text,
    press: (name, within = "") =>
      tap(`${within}//button[not(@aria-disabled='true')][@aria-label='${name}' or .//text()='${name}']`),
    sees: (words) => soon(async () => expect(await text()).toMatch(words)),
    type: (...keys) =>
      browser
        .actions()
        .sendKeys(...keys)
        .perform(),
    fill: async (name, value) => (await soon(() => find(`//input[@name='${name}']`))).sendKeys(value),
    async visit(path) {
      await browser.get(server.url + path);
      await soon(() => browser.findElement(By.css("body[data-ready]")));
    },
    /** Nothing is wider than the window. */
    async inspect(name) {
      const overflow = "return document.documentElement.scrollWidth - innerWidth";
      expect(await browser.executeScript(overflow), name).toBeLessThanOrEqual(0);
      const folder = process.env.JOTTO_SCREENSHOTS;
      if (folder) writeFileSync(`${folder}/${engine}-${name}.png`, await browser.takeScreenshot(), "base64");
    },
  };
}

async function findAWord({ visit, press, find, tap, sees, type, inspect }) {
  await visit("/");
  await inspect("home");
  await press("Find a word");
  for (const letter of "pails") await tap(`//*[@data-key='${letter}']`);
  await press("Enter");
  await sees(/pails, \d/);
  await type("glens", Key.ENTER);
  await sees(/glens, \d/);

  await press("Pencil");
  await tap("//*[@data-key='z']");
  await soon(() => find("//*[@data-key='z'][@data-mark='out']"));
  await press("Coach");
  await soon(() => find("//section[@aria-label='Coach']//button"));
  await inspect("pad");

  await press("Give up");
  await soon(() => find("//dialog[@open]"));
  await inspect("dialog");
  await press("Give up", "//dialog");
  await sees(/Skill/);
  await soon(() => find("//button[.='Play again']"));
  await inspect("ending");
}

async function stumpTheComputer({ visit, press, find, sees, inspect }) {
  const pad = "//*[@aria-label='Your reply']";
  await visit("/");
  await press("Stump the computer");
  for (let word, last; word !== "glass"; last = word) {
    word = await soon(async () => {
      const shown = await (await find(`${pad}//strong`)).getAttribute("textContent");
      expect(shown).not.toBe(last);
      return shown;
    });
    if (!last) await inspect("stump");
    await press(word === "glass" ? "That’s my word" : replyTo(word, "glass", STANDARD_RULES).jots, pad);
  }
  await sees(/Play again/);
}

async function race({ visit, press, sees, type, inspect }, host) {
  const { listId } = await (
    await host.fetch("/api/lists/upload?name=One", { method: "POST", body: "fjord" })
  ).json();
  const { id: raceId, code } = await host.mutate("race.create", { dictionaryId: listId, playing: false });
  await visit(`/join/${code}`);
  await press("Join");
  await sees(/1 player/);
  await host.mutate("race.start", { raceId });
  await sees(/15 guesses left/);
  await inspect("race");
  await type("fjord", Key.ENTER);
  await sees(/You came 1st/);
  await inspect("podium");
  return host.query("race.get", { raceId });
}

for (const { name, programs, open } of ENGINES) {
  test.skipIf(!programs && !process.env.JOTTO_EVERY_ENGINE)(
    `${name} plays both games, signs in and races`,
    async () => {
      expect(programs, `${name} or its driver is not installed`).toBeDefined();
      const { browser, close } = await open(programs);
      onTestFinished(close);
      await browser.manage().window().setRect({ width: 450, height: 850 });
      const player = playerAt(browser, name);
      await findAWord(player);
      await stumpTheComputer(player);

      const account = await new Client(server).signUp(`Robin ${name}`);
      await player.visit("/sign-in");
      await player.fill("name", account.name);
      await player.fill("password", PASSWORD);
      await player.tap("//label[starts-with(., 'Mine')]");
      await player.press("Sign in", "//main");
      await player.sees(/Stump the computer/);
      expect((await account.query("history.list")).games).toHaveLength(2);

      const { players } = await race(player, await new Client(server).signUp(`Host ${name}`));
      expect(players).toMatchObject([{ name: account.name, solved: 1 }]);
    },
  );
}
