import { candidates, lexiconOf, STANDARD_RULES } from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import {
  currentGame,
  giveUp,
  guess,
  guessField,
  solve,
  solved,
  startGuessing,
  takeEveryStep,
} from "./support/playing";
import { alert, button, expect, inspect, tell, test, visit } from "./support/test";

const link = (page, name) => page.getByRole("link", { name });
const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();

/** Taps a letter in the rows that the guide has lit. */
const tap = (page, letter) => page.locator("li[data-lit]").getByText(letter, { exact: true }).first().tap();

test("the guided game is offered once, and played by touch", async ({ page, otherPage }) => {
  await visit(page, "/");
  await inspect(page, "home-new");
  await link(page, "Play a guided game").click();
  await tap(page, "M");
  await sees(page, "Look for letters that are in both");
  for (const [step, letters] of ["SL", "COUNT", "LS", "P", "E"].entries()) {
    await sees(page, `Step ${step + 1} of 6`);
    await expect(button(page, "Next")).toBeDisabled();
    await inspect(page, `guide-${step + 1}`);
    for (const letter of letters) await tap(page, letter);
    await button(page, "Next").tap();
  }
  await button(page, "Guess PEELS").tap();
  await sees(page, "Not PEELS");
  await inspect(page, "guide-6");
  await visit(page, page.url());
  const rack = page.getByRole("group", { name: "Rack" }).getByRole("button");
  for (const at of [0, 4, 1, 3]) await rack.nth(at).tap();
  await button(page, "Guess SLEEP").tap();
  await expect(solved(page)).toBeVisible();
  await inspect(page, "guide-done");
  await visit(page, "/");
  await expect(link(page, "Play a guided game")).toBeHidden();

  await visit(otherPage, "/");
  await button(otherPage, "No, thanks").click();
  await visit(otherPage, "/");
  await expect(link(otherPage, "Play a guided game")).toBeHidden();
});

test("the guided game is played by keyboard alone", async ({ page }) => {
  await visit(page, "/learn/first-game");
  for (const [step, letters] of ["sl", "count", "ls", "p", "e", "sleep"].entries()) {
    await sees(page, `Step ${step + 1} of 6`);
    await page.keyboard.type(letters);
    await page.keyboard.press("Enter");
  }
  await expect(solved(page).getByRole("heading")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(guessField(page)).toBeAttached();
});

test("a guest solves a puzzle alone and one with the coach, and is walked through it", async ({ page }) => {
  async function answer() {
    const { clues } = await currentGame(page);
    for (const word of candidates(lexiconOf(ENGLISH, STANDARD_RULES), {
      rules: STANDARD_RULES,
      turns: clues,
    })) {
      await guess(page, word);
      if ((await currentGame(page)).status !== "playing") break;
    }
    await expect(solved(page)).toBeVisible();
  }
  await visit(page, "/learn");
  await page.getByRole("button", { name: /^Hard/ }).dblclick();
  await sees(page, "These scores settle all five letters");
  await inspect(page, "puzzle");
  await answer();
  await expect(solved(page)).toContainText(/Your rating \d+, up \d+/);
  await inspect(page, "puzzle-solved");
  await button(page, "Next puzzle").click();
  await button(page, "Coach").click();
  await expect(page.getByRole("dialog")).toContainText("counts as a miss");
  await button(page, "Ask").click();
  await button(page, "Tell me").click();
  await inspect(page, "puzzle-coach");
  await takeEveryStep(page);
  await sees(page, "You have every letter");
  await answer();
  await expect(solved(page)).toContainText(/Your rating \d+, down \d+.*You had help/);

  await link(page, "Solution").click();
  await sees(page, /Step 1 of/);
  await button(page, "Next step").click();
  await inspect(page, "solution");
  while (await button(page, "Next step").isEnabled()) await button(page, "Next step").press("Enter");
  await sees(page, "That is all five letters");
  await link(page, "All puzzles").click();
  await expect(page.getByRole("button", { name: /^Hard/ })).toContainText("1 solved without help");
  await inspect(page, "learn");
});

test("six puzzles print on one page, and their answers on a second", async ({ page }) => {
  for (const level of ["easy", "hard"]) {
    await visit(page, `/learn/sheet?level=${level}`);
    await expect(page.getByRole("list", { name: /^Guesses of/ })).toHaveCount(6);
    await expect(page.getByRole("heading", { name: /^Answers/ })).toBeHidden();
    for (const format of ["A4", "Letter"]) {
      const path = process.env.JOTTO_SCREENSHOTS && `${process.env.JOTTO_SCREENSHOTS}/sheet-${format}.pdf`;
      const pdf = await page.pdf({
        format,
        path,
        margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
      });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
  }
  await inspect(page, "sheet");
});

test("the analysis board keeps its position in the address, and finds a wrong score", async ({ page }) => {
  await visit(page, "/analysis");
  await page.getByLabel("Guess", { exact: true }).focus();
  for (const [word, score] of [
    ["Pails", 0],
    ["fruit", 2],
    ["ghost", 2],
  ]) {
    await page.keyboard.type(word);
    await page.keyboard.press("Tab");
    await page.keyboard.type(`${score}\n`);
    await expect(page).toHaveURL(new RegExp(`${word.toLowerCase()}${score}$`));
  }
  await sees(page, /PAILS scored 0/);
  await expect(page.getByRole("table", { name: "Best next guesses" })).toContainText("about");
  await inspect(page, "analysis");
  await page.goBack();
  await expect(page.getByRole("list", { name: "Guesses" })).not.toContainText("ghost");

  await visit(page, "/analysis?rows=pails4,fruit2,spoil1,ghost2,stage1,goofy3,oops");
  await sees(page, "These scores cannot all be right");
  await expect(alert(page)).toContainText("“oops”, which is left out");
  await inspect(page, "analysis-wrong");
  await page.getByRole("listitem").filter({ hasText: "If PAILS scored 0" }).getByRole("button").click();
  await sees(page, "fungo");
  await page.getByRole("button", { name: "Change goofy" }).click();
  await button(page, "Remove it").click();
  await expect(page).toHaveURL(/rows=pails0,.*stage1$/);

  const game = await tell(page, "daily.start");
  const { turns } = await tell(page, "game.guess", { gameId: game.id, turn: 0, word: "quoin" });
  await visit(page, `/analysis?rows=quoin${turns[0].jots}`);
  await expect(alert(page)).toContainText("a game that you are still playing");
});

test("a review's turn opens on the analysis board, and the review is shared and withdrawn", async ({
  page,
  otherPage,
}) => {
  await startGuessing(page);
  await guess(page, "quoin");
  await guess(page, "xylem");
  await giveUp(page);
  const { secret } = await currentGame(page);
  await link(page, "Review").click();
  await button(page, "See turn 2").click();
  await link(page, "Try another guess here").click();
  await expect(page).toHaveURL(/rows=quoin\d&/);
  await page.getByLabel("What if I had guessed").fill(secret);
  await button(page, "Add").click();
  await sees(page, `${secret.toUpperCase()} is the word`);
  await link(page, "Back to the review").click();

  await button(page, "Share this review").click();
  await button(page, "Make a link").dblclick();
  const address = await page.getByLabel("Link to this review").inputValue();
  await inspect(page, "review-share");
  await visit(otherPage, address);
  await expect(otherPage.locator('meta[property="og:description"]')).toHaveAttribute(
    "content",
    "A player had not found a word of 5 letters after 2 guesses.",
  );
  await button(otherPage, "See turn 2").waitFor();
  await inspect(otherPage, "shared");
  await button(page, "Withdraw the link").click();
  await button(page, "Make a link").waitFor();
  await visit(otherPage, address);
  await sees(otherPage, "no longer shared");
});

test.describe("in California", () => {
  test.use({
    timezoneId: "America/Los_Angeles",
    permissions: ["clipboard-read", "clipboard-write"],
    // A site's first word is for its first visitor's date, and another test's may be a day ahead.
    baseURL: async ({ newServer }, use) => use((await newServer()).url),
  });

  test("the daily word ends with a streak, par and a picture that spoils nothing", async ({
    page,
    otherPage,
    baseURL,
  }) => {
    await visit(page, "/");
    await page.getByRole("button", { name: /Daily word/ }).click();
    await guessField(page).waitFor({ state: "attached" });
    await solve(page);
    const { id: gameId, secret, dailyNumber, turns, par } = await currentGame(page);
    await expect(page.getByRole("definition")).toHaveText([`${turns.length}`, `${par}`]);
    await expect(solved(page)).toContainText(/Streak: 1 day\s*Next word in [\d:]+:\d\d/);
    await inspect(page, "daily-ending");
    await button(page, "Copy result").click();
    const [heading, ...lines] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect([heading, lines.pop()]).toEqual([
      `Jotto #${dailyNumber}: solved in ${turns.length}/15`,
      `${baseURL}/daily?number=${dailyNumber}`,
    ]);
    expect(lines.join(" ")).toMatch(/^([●○]{5} )*⭐$/);

    await link(page, "See how others did").click();
    const date = new Date().toLocaleDateString("en-GB", {
      timeZone: "America/Los_Angeles",
      day: "numeric",
      month: "long",
    });
    await expect(page.getByRole("heading", { name: "How everyone did" })).toBeInViewport();
    await sees(page, `${date}. Solved in ${turns.length}`);
    await expect(page.getByRole("region", { name: "Calendar" })).toBeHidden();

    const { shareId } = await tell(page, "review.share", { gameId, shared: true });
    await visit(otherPage, `/shared/${shareId}`);
    await sees(otherPage, "hidden until that day has ended everywhere");
    expect(await otherPage.getByRole("main").textContent()).not.toMatch(new RegExp(`${secret}, `));
    await inspect(otherPage, "shared-daily");
  });
});

test("a finished game from paper is entered to its end, and its miscount is put right", async ({ page }) => {
  await visit(page, "/analysis?rows=fruit1,smile1,candy3,ghost1,brown1,paint4,black2,plate4,plant5");
  await button(page, "PLANT was the word").click();
  await sees(page, "CANDY should have scored 2, not 3.");
  await inspect(page, "analysis-miscount");
  await button(page, "Change it").click();
  await page.reload();
  await sees(page, "PLANT is the word.");
  await sees(page, "Every score fits it.");
});
