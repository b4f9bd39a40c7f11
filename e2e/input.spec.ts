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
  mode,
  optionsFor,
  startGuessing,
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
  await page.getByRole("link", { name: /Stumped/ }).click();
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
  await button(page, "Hint").press("Enter");
  await expect(page.getByText(/ Try /)).toBeVisible();
  await expect(button(page, "Hint")).toBeFocused();
  await button(page, "Give up").press("Enter");
  await page.keyboard.press("Escape");
  await expect(button(page, "Give up")).toBeFocused();
  await giveUp(page);
  await expect(page.getByRole("heading", { name: "You gave up" })).toBeFocused();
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
  await (await optionsFor(page, "I guess")).getByLabel("Word length").selectOption("6");
  await visit(page, "/");
  await inspect(page, "home-remembered");
  await mode(page, "I guess").click();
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
  await mode(page, "I guess").click();
  await expect(guessField(page)).toHaveValue("gho");
});
