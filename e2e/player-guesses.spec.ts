import { MISSES } from "@jotto/harness";
import {
  announcement,
  currentGame,
  giveUp,
  guess,
  guessField,
  lost,
  mode,
  solve,
  solved,
  startGuessing,
} from "./support/playing";
import { alert, button, expect, inspect, test, visit } from "./support/test";

test("a win shows the word, and another game", async ({ page }) => {
  await startGuessing(page);
  await inspect(page, "play-empty");
  await solve(page);
  const { id, secret } = await currentGame(page);
  const dialog = solved(page);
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
  await expect(lost(page).getByRole("img", { name: secret })).toBeVisible();
  await page.keyboard.press("Escape");
  await inspect(page, "lost");
});

test("a refused guess stays editable, and giving up shows the word", async ({ page }) => {
  await startGuessing(page);
  await page.keyboard.type("tallz\n");
  await expect(alert(page)).toHaveText("“tallz” is not in the word list.");
  const [why, line] = [await alert(page).boundingBox(), await guessField(page).boundingBox()];
  expect(Math.abs(why.y - line.y), "beside its row").toBeLessThan(1.5 * line.height);
  await inspect(page, "refused");
  await page.keyboard.press("Backspace");
  await expect(guessField(page)).toHaveValue("tall");
  await giveUp(page);
  const { secret, turns } = await currentGame(page);
  expect(turns).toEqual([]);
  await expect(page.getByRole("main").getByRole("img", { name: secret })).toBeVisible();
  await inspect(page, "gave-up");
});

test("on-screen keys, paste and an input method all write a guess", async ({ page, context }) => {
  await startGuessing(page);
  for (const name of [..."pailx", "Delete", "s", "Enter"]) await button(page, name).click();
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

test("the home page lists the game, and the rules are a tap away", async ({ page }) => {
  await startGuessing(page, "Medium");
  await button(page, "Help").click();
  await expect(page.getByRole("dialog")).toContainText("sassy, 3 in common");
  await inspect(page, "help");
  await page.goBack();
  await expect(page.getByRole("link", { name: /Find a word.*12 guesses left/ })).toBeVisible();
  await inspect(page, "home");
  for (const part of [
    mode(page, "Find a word"),
    mode(page, "Stump the computer"),
    page.getByRole("button", { name: /Daily word/ }),
    page.getByRole("link", { name: /12 guesses left/ }),
  ]) {
    const { y, height } = await part.boundingBox();
    expect(y + height, "above the bottom bar").toBeLessThanOrEqual(page.viewportSize().height - 56);
  }
  await visit(page, "/how-to-play");
  await inspect(page, "how-to-play");
  await visit(page, "/play/nothing");
  await expect(page.getByRole("heading")).toHaveText("Nothing on this page");
  await inspect(page, "not-found");
});
