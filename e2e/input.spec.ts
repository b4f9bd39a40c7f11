import { MISSES } from "@jotto/harness";
import { signUp } from "./support/accounts";
import {
  announcement,
  answerUntilOver,
  currentGame,
  ending,
  giveUp,
  guess,
  guessField,
  key,
  lost,
  mode,
  openGame,
  optionsFor,
  solved,
  startGuessing,
  takeEveryStep,
} from "./support/playing";
import { button, expect, inspect, tell, test, visit } from "./support/test";

const open = async (page, choice) => visit(page, `/play/${(await tell(page, "game.start", choice)).id}`);
const COMPUTER = { mode: "computer-guesses", strategy: "random" };

test("with places told, a double tap gives the jots alone, half an answer is dropped, and 5 placed wins", async ({
  page,
}) => {
  await open(page, { ...COMPUTER, feedback: "placed" });
  const pad = page.getByRole("group", { name: "Your reply" });
  await button(pad, "2").dblclick();
  await expect(pad).toContainText("Of those 2");
  await button(pad, "1").click();
  await expect(pad).toContainText("How many letters");
  expect((await currentGame(page)).turns).toMatchObject([{ jots: 2, placed: 1 }]);

  await button(pad, "3").click();
  await page.getByRole("button", { name: /^Change your reply/ }).click();
  await button(page.getByRole("dialog"), "0").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(pad).toContainText("How many letters");
  await button(pad, "5").click();
  await expect(pad).toContainText("Of those 5");
  await button(pad, "5").click();
  await expect(ending(page, "The computer found it")).toBeVisible();
});

test("a stumped game is repaired from history", async ({ page }) => {
  await open(page, COMPUTER);
  await answerUntilOver(page, () => "0");
  await visit(page, "/history");
  await page.getByRole("link", { name: /No word fits/ }).click();
  await page.getByLabel("What was your word?").fill("radii");
  await button(page, "Check").click();
  await button(page, "Correct it and continue").click();
  await expect.poll(async () => (await currentGame(page)).turns.at(-1).jots).toBeGreaterThan(0);
});

test("full-width letters are read, and the focus outlives a hint and a dialog", async ({ page }) => {
  await startGuessing(page);
  await guessField(page).fill("ｐａｉｌｓ");
  await page.keyboard.press("Enter");
  await expect(announcement(page)).toContainText("pails");

  await button(page, "Coach").click();
  await takeEveryStep(page);
  await button(page, "Hint").press("Enter");
  await expect(page.getByText(/ Try /)).toBeVisible();
  await expect(button(page, "Close")).toBeFocused();
  await button(page, "Give up").press("Enter");
  await page.keyboard.press("Escape");
  await expect(button(page, "Give up")).toBeFocused();
  await giveUp(page);
  await expect(lost(page).getByRole("heading")).toBeFocused();
});

/** Whatever holds text that it has no room for. */
const overflowing = (page) =>
  page
    .locator("main h1, main p, main li span:not(.sr-only), html")
    .evaluateAll((elements) =>
      elements
        .filter((element) => element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1)
        .map(({ textContent }) => textContent.slice(0, 40)),
    );

test("the board fits a phone held sideways, and long names and words fit 320 px", async ({
  page,
  otherPage,
}) => {
  const shoot = (name) =>
    process.env.JOTTO_SCREENSHOTS &&
    page.screenshot({ path: `${process.env.JOTTO_SCREENSHOTS}/${name}.png` });
  await signUp(page, `${"W".repeat(18)}202020`);
  await page.setViewportSize({ width: 640, height: 320 });
  await startGuessing(page);
  await guess(page, "pails");
  await shoot("sideways");
  for (const part of [guessField(page), button(page, "Enter"), key(page, "q")])
    await expect(part).toBeInViewport({ ratio: 0.99 });

  await page.setViewportSize({ width: 320, height: 568 });
  const variant = { length: 8, repeats: false, feedback: "placed" };
  await open(page, { mode: "player-guesses", difficulty: "medium", ...variant });
  await expect(page.getByText("places told")).toBeInViewport({ ratio: 1 });
  expect(await overflowing(page)).toEqual([]);

  const { id: duelId } = await tell(page, "duel.create", { word: "mushroom", opponent: "friend", length: 8 });
  await tell(otherPage, "duel.join", { duelId, word: "elephant" });
  await tell(page, "duel.guess", { duelId, turn: 0, word: "wormwood" });
  await tell(otherPage, "duel.guess", { duelId, turn: 0, word: "mammoths" });
  for (const path of ["/account", "/", `/duel/${duelId}`]) {
    await visit(page, path);
    expect(await overflowing(page), path).toEqual([]);
  }
  await shoot("narrow-duel");
});

test("home remembers the length", async ({ page }) => {
  await visit(page, "/");
  await (await optionsFor(page, "Find a word")).getByLabel("Word length").selectOption("6");
  await visit(page, "/");
  await inspect(page, "home-remembered");
  await mode(page, "Find a word").click();
  await expect(page.getByRole("textbox", { name: "Your guess, 6 letters" })).toBeAttached();
});

test("keys typed in the instant that the board appears are all kept", async ({ page }) => {
  await visit(page, "/");
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const field = document.querySelector("[data-guess]");
      if (!field) return;
      observer.disconnect();
      field.focus();
      for (const letter of "gho") document.execCommand("insertText", false, letter);
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await mode(page, "Find a word").click();
  await expect(guessField(page)).toHaveValue("gho");
});

/** Holds back the requests to these addresses, until the function that it gives is called. */
async function holdBack(page, addresses) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(addresses, (route) => released.then(() => route.continue()));
  return release;
}

test("keys typed while a game starts, or before its script has come, are all kept", async ({ page }) => {
  await visit(page, "/");
  await page.keyboard.type("stray");
  const start = await holdBack(page, "**/game.start");
  await mode(page, "Find a word").click();
  await page.keyboard.type("ju");
  start();
  await expect(guessField(page)).toHaveValue("ju");
  for (const key of ["Backspace", "Backspace"]) await page.keyboard.press(key);

  const wake = await holdBack(page, "**/*.js");
  await page.reload({ waitUntil: "commit" });
  await guessField(page).waitFor();
  await page.keyboard.type("pa");
  await guessField(page).click();
  await page.keyboard.type("il");
  wake();
  await page.locator("body[data-ready]").waitFor();
  await page.keyboard.type("s\n");
  await expect(announcement(page)).toContainText("pails");
});

test("the keyboard still types after a dialog is closed with the mouse", async ({ page }) => {
  await startGuessing(page);
  await page.keyboard.type("p");
  for (const [open, close, letter] of [
    ["Help", "Close", "a"],
    ["Give up", "Cancel", "i"],
  ]) {
    await button(page, open).click();
    await page.getByRole("dialog").getByRole("heading").first().click();
    await button(page, close).click();
    await page.keyboard.type(letter);
  }
  await expect(guessField(page)).toHaveValue("pai");
});

test("a double tap on “Score it for me” plays one turn", async ({ page }) => {
  await open(page, { ...COMPUTER, word: "fungo" });
  const { x, y } = await button(page, "Score it for me").boundingBox();
  await button(page, "Score it for me").click();
  await page
    .getByRole("listitem")
    .getByText(/in common/)
    .waitFor({ state: "attached" });
  await page.mouse.click(x + 20, y + 20);
  await expect(button(page, "Score it for me")).toBeEnabled();
  expect((await currentGame(page)).turns).toHaveLength(1);
});

test("with no connection, the board takes no more words than there are guesses left", async ({
  page,
  server,
}) => {
  await openGame(page, server, "quart", MISSES.slice(0, 13));
  const connect = await holdBack(page, "**/game.guess");
  await page.keyboard.type("ghost\nbrown\nquart\n");
  await expect(page.getByText("being sent")).toHaveText(["ghost, being sent", "brown, being sent"]);
  await expect(page.getByText("That was your last guess.")).toBeVisible();
  connect();
  await expect(lost(page)).toBeVisible();
});

test("a translator that replaces the page's text leaves the letters alone, and breaks nothing", async ({
  page,
  server,
}) => {
  await openGame(page, server, "glass", ["trial"]);
  await page.evaluate(() => {
    function translate() {
      const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) found.push(texts.currentNode);
      for (const text of found.filter(
        ({ data, parentElement }) => data.trim() && !parentElement.closest("font, [translate=no]"),
      ))
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  });
  await page.keyboard.type("tallz\n");
  await page.getByText("is not in the word list").waitFor();
  await guess(page, "smile");
  await page.keyboard.type("[ aa ]");
  await guess(page, "glass");
  await expect(solved(page)).toContainText("Computer");
  await expect(page.locator(".tile font, [data-key] font")).toHaveCount(0);
});
