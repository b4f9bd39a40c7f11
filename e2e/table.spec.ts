import { guess, guessField, key, markOut } from "./support/playing";
import { alert, button, expect, inspect, test, visit } from "./support/test";

const heading = (page) => page.getByRole("heading", { level: 1 });
const scoreOn = (page) => page.getByRole("list", { name: "Score" }).getByRole("listitem");

async function sitDown(page, names) {
  for (const [at, name] of names.entries()) {
    if (at > 1) await button(page, "Add a player").click();
    await page.getByLabel(`Player ${at + 1}`).fill(name);
  }
  await button(page, "Start").click();
}

async function takeDevice(page, name) {
  await expect(heading(page)).toHaveText(`Pass to ${name}`);
  await expect(page.getByRole("list", { name: "Your guesses" })).toHaveCount(0);
  await button(page, `I am ${name}`).click();
}

async function hide(page, word) {
  await page.getByLabel("Your secret word").fill(word);
  await button(page, "Hide it").click();
}

async function takeTurn(page, name, word, then) {
  await takeDevice(page, name);
  await guess(page, word);
  await button(page, then).click();
}

test("three people play on one device, each with a pad of their own, and the hider moves on", async ({
  page,
  context,
}) => {
  await visit(page, "/friends");
  await page.getByRole("link", { name: /^Pass and play/ }).click();
  await page.getByLabel("Player 1").waitFor();
  await inspect(page, "table-names");
  await sitDown(page, ["Ann", "Bo", "Cy"]);
  await takeDevice(page, "Ann");
  await expect(page.getByLabel("Your secret word")).toHaveCSS("-webkit-text-security", "disc");
  await hide(page, "qqqqq");
  await expect(alert(page)).toContainText("not in the word list");
  await inspect(page, "table-hide");
  await hide(page, "Ghost");

  await takeDevice(page, "Bo");
  await markOut(page, "q");
  // A second word, typed straight after, must not take a second turn.
  await page.keyboard.type("fruit\nsmile\n");
  await expect(page.getByText("fruit, 1 in common").first()).toBeAttached();
  await inspect(page, "table-guessed");
  await expect(button(page, "Pass to Cy")).toBeEnabled();
  await button(page, "Pass to Cy").dblclick();
  await inspect(page, "table-pass");
  await visit(page, "/table");
  await takeDevice(page, "Cy");
  await context.setOffline(true);
  await expect(key(page, "q")).not.toHaveAttribute("data-mark");
  expect(await page.getByRole("main").innerHTML()).not.toMatch(/fruit|ghost/i);
  await guess(page, "toast");
  await button(page, "Pass to Bo").click();

  await takeDevice(page, "Bo");
  await expect(key(page, "q")).toHaveAttribute("data-mark", "out");
  await expect(page.getByText("14 guesses left")).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
  await guess(page, "ghost");
  await button(page, "Pass to Cy").click();
  await expect(page.getByText("Bo has found the word! You have one guess to tie.")).toBeVisible();
  await takeTurn(page, "Cy", "hoist", "See who won");
  await expect(heading(page)).toHaveText("Bo wins!");
  await inspect(page, "table-end");
  await button(page, "Next game").click();
  await expect(heading(page)).toHaveText("Pass to Bo");
  await expect(scoreOn(page)).toHaveText(["0 Ann", "1 Bo", "0 Cy"]);
});

test("two people each hide a word, and tie when both find it in the same turn", async ({ page }) => {
  await visit(page, "/table");
  await sitDown(page, ["Ann", "ann"]);
  await expect(alert(page)).toContainText("Two people are called ann");
  await sitDown(page, ["Ann", "Bo"]);
  for (const [name, word] of [
    ["Ann", "ghost"],
    ["Bo", "fruit"],
  ]) {
    await takeDevice(page, name);
    await hide(page, word);
  }
  await takeTurn(page, "Ann", "fruit", "Pass to Bo");
  await takeTurn(page, "Bo", "ghost", "See who won");
  await expect(heading(page)).toHaveText("Ann and Bo tie!");
  await expect(scoreOn(page)).toHaveText(["1 Ann", "1 Bo"]);
  await expect(guessField(page)).toHaveCount(0);
});

test("a score sheet for two prints on one page", async ({ page }) => {
  await visit(page, "/table");
  await page.getByRole("link", { name: "Print a score sheet" }).click();
  await expect(page.getByText("My secret word")).toHaveCount(2);
  await inspect(page, "score-sheet");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
