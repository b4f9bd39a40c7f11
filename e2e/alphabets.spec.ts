import { lettersOf, lexiconOf, STANDARD_RULES } from "@jotto/engine";
import { loadDictionary } from "@jotto/words/dictionaries";
import { signUp } from "./support/accounts";
import {
  announcement,
  answerUntilOver,
  ending,
  guessField,
  key,
  mode,
  optionsFor,
  solve,
  solved,
  truthAbout,
} from "./support/playing";
import { button, expect, inspect, tell, test, visit } from "./support/test";

const row = (page, at) => page.getByRole("list", { name: "Your guesses" }).locator("li").nth(at);
const tilesOf = (row) => row.locator(".tile");

/** Their text as it stands on the screen, from the left. */
const fromTheLeft = (tiles) =>
  tiles.evaluateAll((all) =>
    all
      .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
      .map((tile) => tile.textContent),
  );

/** Opens a game with these words, whose secret is the first. Its clue tells that. */
async function openGame(page, secret, other) {
  await signUp(page);
  const body = `Word,Clue\n${secret},this\n${other},that`;
  const upload = await page.request.post("/api/lists/upload?name=Mine&clues=true", { data: body });
  const { listId: dictionaryId } = await upload.json();
  for (;;) {
    const { id } = await tell(page, "game.start", {
      mode: "player-guesses",
      difficulty: "easy",
      dictionaryId,
    });
    if ((await tell(page, "game.clue", { gameId: id })).wordClue.text !== "this") continue;
    await visit(page, `/play/${id}`);
    return dictionaryId;
  }
}

async function tap(page, word) {
  for (const letter of lettersOf(word)) await key(page, letter).click();
}

async function enter(page, word) {
  await tap(page, word);
  await button(page, "Enter").click();
}

test("Greek has one sigma, written by its place", async ({ page }) => {
  await openGame(page, "λογος", "σκηνη");
  await expect(page.locator("[data-key]", { hasText: "Σ" })).toHaveCount(1);
  await enter(page, "σκηνη");
  await expect(announcement(page)).toContainText("σκηνη, 1 in common");
  await inspect(page, "greek");
  await enter(page, "λογοσ");
  await expect(solved(page).getByRole("img", { name: "λογος" })).toBeVisible();
  await expect(row(page, 0).locator("[data-scores]")).toHaveText("Σ");
});

test("Hebrew runs right to left, and a final form is its letter", async ({ page }) => {
  const listId = await openGame(page, "מלך", "כרם");
  await tap(page, "כרם");
  expect(await fromTheLeft(tilesOf(row(page, 0)))).toEqual([..."םרכ"]);
  await button(page, "Enter").click();
  await expect(announcement(page)).toContainText("כרם, 2 in common");
  expect(await fromTheLeft(tilesOf(row(page, 0)))).toEqual([..."םרכ"]);
  for (const place of [0, 0, 2, 2]) await tilesOf(row(page, 0)).nth(place).click();
  await expect(key(page, "מ")).toHaveAttribute("data-mark", "in");
  expect(await fromTheLeft(page.getByRole("group", { name: "Rack" }).getByRole("button"))).toEqual([..."מכ"]);
  await button(page, "Coach").click();
  await expect(page.getByText("1 word left.")).toBeVisible();
  await inspect(page, "hebrew");
  await enter(page, "מלך");
  await expect(solved(page)).toBeVisible();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText("Tap any row to see that turn.")).toBeVisible();
  await inspect(page, "hebrew-review");

  await visit(page, `/?list=${listId}`);
  await mode(page, "Stump the computer").click();
  await answerUntilOver(page, truthAbout("כרם"));
  await expect(ending(page, "The computer found it")).toBeVisible();
});

test("a Tamil letter is a consonant with its vowel sign", async ({ page }) => {
  await openGame(page, "குதிரை", "கொதிர்");
  await expect(guessField(page)).toHaveAccessibleName("Your guess, 3 letters");
  await guessField(page).pressSequentially("கொதிர்");
  expect(await fromTheLeft(tilesOf(row(page, 0)))).toEqual(["கொ", "தி", "ர்"]);
  await page.keyboard.press("Enter");
  await expect(announcement(page)).toContainText("1 in common");
  await button(page, "Coach").click();
  await expect(page.getByText("1 word left.")).toBeVisible();
  await inspect(page, "tamil");
  await tap(page, "குதிர்");
  await button(page, "Delete").click();
  await enter(page, "ரை");
  await expect(solved(page)).toBeVisible();
});

test("Korean is composed by the device's keyboard, and marked in the rows", async ({ page }) => {
  await openGame(page, "강아지", "송아지");
  const device = await page.context().newCDPSession(page);
  const compose = (text) =>
    device.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  /** As a keyboard does: each syllable grows, and is ended only by the next. */
  async function type(...syllables) {
    await button(page, "Type with your own keyboard").click();
    for (const steps of syllables) {
      for (const step of steps) await compose(step);
      if (steps !== syllables.at(-1)) await device.send("Input.insertText", { text: steps.at(-1) });
    }
    await button(page, "Enter").click();
  }
  await expect(page.locator("[data-key]")).toHaveCount(0);
  await type("ㅅ소송", "ㅇ아", "ㅈ지");
  await expect(announcement(page)).toContainText("송아지, 2 in common");
  await expect(guessField(page)).toHaveValue("");
  await tilesOf(row(page, 0)).first().click();
  await expect(tilesOf(row(page, 0)).first()).toHaveAttribute("data-mark", "out");
  await inspect(page, "korean");
  await type("ㄱ가강", "ㅇ아", "ㅈ지");
  await expect(solved(page)).toBeVisible();
});

test("Spanish is built in, with its own keyboard, puzzles and analysis", async ({ page }) => {
  await visit(page, "/");
  const options = await optionsFor(page, "Find a word");
  await options.getByLabel("Words").selectOption("Spanish");
  await button(options, "Start").click();
  await expect(key(page, "ñ").locator("..").locator("[data-key]")).toHaveText([..."ASDFGHJKLÑ"]);
  await guessField(page).fill("Cañón");
  await expect(guessField(page)).toHaveValue("cañon");
  await inspect(page, "spanish");
  const words = await loadDictionary("es");
  await solve(page, lexiconOf({ ...words, familiar: [], rare: [] }, STANDARD_RULES));
  await expect(solved(page)).toBeVisible();
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("main").locator("ol > li").first().getByRole("button").click();
  await page.getByRole("link", { name: "Try another guess here" }).click();
  await expect(page).toHaveURL(/language=es/);

  await visit(page, "/learn");
  await page.getByLabel("Words", { exact: true }).selectOption("German");
  await page.getByRole("button", { name: /^Easy/ }).click();
  await expect(key(page, "ü")).toBeVisible();
  await inspect(page, "german-puzzle");
  await visit(page, "/analysis?language=fr");
  await page.getByLabel("Guess").fill("Cœur");
  await page.getByLabel("Score", { exact: true }).fill("5");
  await button(page, "Add").click();
  await expect(page.getByText(/^(\w+, )*coure\b|, coure\b/)).toBeVisible();
  await inspect(page, "french-analysis");
  await page.getByRole("link", { name: "Clear the board" }).click();
  await expect(page).toHaveURL("/analysis?rows=&language=fr");
});
