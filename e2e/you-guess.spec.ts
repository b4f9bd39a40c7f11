import { MISSES } from "@jotto/harness";
import {
  announcement,
  currentGame,
  giveUp,
  guess,
  guessField,
  solve,
  startGuessing,
} from "./support/playing";
import { alert, button, expect, inspect, test, visit } from "./support/test";

test("a win opens a dialog with the word, and another game", async ({ page }) => {
  await startGuessing(page);
  await inspect(page, "play-empty");
  await solve(page);
  const { id, secret } = await currentGame(page);
  const dialog = page.getByRole("dialog", { name: "You got it!" });
  await expect(dialog.getByRole("img", { name: secret })).toBeVisible();
  await inspect(page, "won");
  await button(dialog, "Play again").click();
  await expect(page.getByText("15 guesses left", { exact: true })).toBeVisible();
  expect(page.url()).not.toContain(id);
});

test("hard is lost after ten guesses, each read out, with the controls always in view", async ({ page }) => {
  await startGuessing(page, "Hard");
  await guess(page, MISSES[0]);
  await expect(announcement(page)).toHaveText(
    /^pails, \d in common(, right letters, wrong word)?, 9 guesses left$/,
  );
  for (const word of MISSES.slice(1, 9)) await guess(page, word);
  for (const part of [
    page.getByText("1 guess left", { exact: true }),
    guessField(page),
    button(page, "Enter"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await guess(page, MISSES[9]);
  const { secret } = await currentGame(page);
  await expect(
    page.getByRole("dialog", { name: "Out of guesses" }).getByRole("img", { name: secret }),
  ).toBeVisible();
  await page.keyboard.press("Escape");
  await inspect(page, "lost");
});

test("a refused guess stays editable, and giving up shows the word", async ({ page }) => {
  await startGuessing(page);
  await page.keyboard.type("tallz\n");
  await expect(alert(page)).toHaveText("“tallz” is not in the word list.");
  await inspect(page, "refused");
  await page.keyboard.press("Backspace");
  await expect(guessField(page)).toHaveValue("tall");
  await giveUp(page);
  const { secret, turns } = await currentGame(page);
  expect(turns).toEqual([]);
  await expect(page.getByRole("dialog").getByRole("img", { name: secret })).toBeVisible();
  await inspect(page, "gave-up");
});

test("on-screen keys, paste and an input method all write a guess", async ({ page, context }) => {
  await startGuessing(page);
  for (const key of [..."pailx", "Delete", "s", "Enter"]) await button(page, key).click();
  await expect(announcement(page)).toContainText("pails");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(" RUINS\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.press("Enter");
  await expect(announcement(page)).toContainText("ruins");

  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "fun'", selectionStart: 4, selectionEnd: 4 });
  await expect(guessField(page)).toHaveValue("fun'");
  await devtools.send("Input.insertText", { text: "fungo" });
  await page.keyboard.press("Enter");
  await expect(announcement(page)).toContainText("fungo");
});

test("marks show in every row, leave the typing alone and survive a reload", async ({ page }) => {
  await startGuessing(page);
  for (const word of MISSES.slice(0, 5)) await guess(page, word);
  await page.keyboard.type("gh");
  const marks = ["s: unmarked", "i: unmarked", "i: out", "l: unmarked", "l: out", "l: in"];
  for (const name of marks) await button(page, name).click();
  await expect(guessField(page)).toHaveValue("gh");
  await expect.poll(async () => (await currentGame(page)).marks).toEqual({ s: "out", i: "in", l: "maybe" });
  await inspect(page, "play");
  await page.reload();
  await expect(page.locator("li [data-mark=out]")).toHaveText(Array(5).fill("S"));
  await expect(page.locator("li [data-mark=in]")).toHaveText(Array(4).fill("I"));
});

test("the home page lists the game, and the rules are a tap away", async ({ page }) => {
  await startGuessing(page, "Medium");
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog")).toContainText("sassy, 3 in common");
  await inspect(page, "help");
  await page.goBack();
  await expect(page.getByRole("link", { name: /You guess.*12 guesses left/ })).toBeVisible();
  await inspect(page, "home");
  await visit(page, "/how-to-play");
  await inspect(page, "how-to-play");
  await visit(page, "/play/nothing");
  await expect(page.getByRole("heading")).toHaveText("Nothing on this page");
  await inspect(page, "not-found");
});
