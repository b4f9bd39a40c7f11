import { candidates, lexiconOf, replyTo, STANDARD_RULES } from "@jotto/engine";
import { Client } from "@jotto/harness";
import { ENGLISH } from "@jotto/words/english";
import { button, expect, tell, visit } from "./test";

const SECRETS = lexiconOf({ ...ENGLISH, familiar: [], rare: [] }, STANDARD_RULES);

export const guessField = (page) => page.getByRole("textbox", { name: /Your guess/ });
export const announcement = (page) => page.getByRole("main").getByRole("status").first();

/** The game on the page, as the API shows it. */
export async function currentGame(page) {
  const input = JSON.stringify({ gameId: page.url().split("/").at(-1) });
  return (await (await page.request.get("/api/trpc/game.get", { params: { input } })).json()).result.data;
}

export const ending = (page, name) => page.getByRole("region", { name, exact: true });
const LOSS = /^(Not this time|So close!|You stopped the game)$/;
export const solved = (page) => ending(page, /^Solved in \d+!$/);
export const lost = (page) => ending(page, LOSS);
export const mode = (page, name) => page.getByRole("button", { name: new RegExp(`^${name} `) });

/** Opens a mode's options on the home page. */
export async function optionsFor(page, name) {
  await button(page, `Options for ${name}`).click();
  return page.getByRole("dialog");
}

export async function startGuessing(page, difficulty = "Easy", { ranked } = {}) {
  await visit(page, "/");
  if (difficulty === "Easy" && !ranked) await mode(page, "Find a word").click();
  else {
    const options = await optionsFor(page, "Find a word");
    await options.getByRole("radio", { name: difficulty }).check();
    if (ranked) await options.getByLabel("Ranked").check();
    await button(options, "Start").click();
  }
  await expect(guessField(page)).toBeAttached();
}

export async function guess(page, word) {
  await guessField(page).fill(word);
  await page.keyboard.press("Enter");
  await expect(
    page.locator("li .sr-only", { hasText: new RegExp(`^${word}, (?!being sent)`) }).first(),
  ).toBeAttached();
}

export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
  await expect(lost(page)).toBeVisible();
}

/** Wins from the replies alone, each time taking a guess that splits the words left well. */
export async function solve(page, lexicon = SECRETS) {
  for (let game = await currentGame(page); game.status === "playing"; game = await currentGame(page)) {
    const left = candidates(lexicon, game);
    const crowding = (word) => {
      const sizes = Array(9).fill(0);
      for (const secret of left) if (secret !== word) sizes[replyTo(word, secret, game.rules).jots]++;
      return sizes.reduce((sum, size) => sum + size * size, 0);
    };
    const options = [...left.slice(0, 40), ...(left.length < 40 ? lexicon.words : [])];
    await guess(page, options.map((word) => [crowding(word), word]).sort((a, b) => a[0] - b[0])[0][1]);
  }
}

/** Answers the computer until its game ends. `answer` gives the label of the button to press. */
export async function answerUntilOver(page, answer) {
  await page.waitForURL("**/play/*");
  for (let game = await currentGame(page); game.status === "playing"; game = await currentGame(page)) {
    const pad = page.getByRole("group", { name: "Your reply" });
    await expect(pad.locator("strong")).toHaveText(game.currentGuess);
    await Promise.all([
      page.waitForResponse("**/game.reply*"),
      button(pad, answer(game.currentGuess)).click(),
    ]);
  }
}

export const truthAbout = (secret) => (word) =>
  word === secret ? "That’s my word" : `${replyTo(word, secret, STANDARD_RULES).jots}`;

export const key = (page, letter) => page.locator(`[data-key="${letter}"]`);

export async function markOut(page, letter) {
  for (const control of [button(page, "Pencil"), key(page, letter), button(page, "Pencil")])
    await control.click();
}

export const coachOf = (page) => page.getByRole("region", { name: "Coach" });

/** Presses the coach's one button until it offers a hint. */
export async function takeEveryStep(page) {
  await expect(async () => {
    await coachOf(page)
      .getByRole("button", { name: /^(Tell me|Mark|Put it right)/ })
      .click({ timeout: 300 })
      .catch(() => {});
    await expect(button(page, "Hint")).toBeEnabled({ timeout: 100 });
  }).toPass({ intervals: [0] });
}

/** Opens a game whose secret the test knows, with these guesses made. It has no coach. */
export async function openGame(page, server, word, guesses = []) {
  const { id: challengeId } = await new Client(server).mutate("challenge.create", {
    word,
    difficulty: "easy",
  });
  const { id: gameId } = await tell(page, "challenge.start", { challengeId });
  for (const [turn, word] of guesses.entries()) await tell(page, "game.guess", { gameId, turn, word });
  await visit(page, `/play/${gameId}`);
  return gameId;
}

/** Opens the form for one of the ways to play together. */
export async function together(page, way) {
  await visit(page, way.startsWith("Duel") ? "/duel" : "/friends");
  await page.getByRole("button", { name: way }).click();
}

/** In the dialog that asks for them. It leaves the last button for the caller. */
export async function tapPictures(page, pictures = ["cat", "boat"]) {
  for (const picture of pictures) await button(page, picture).click();
  return page.getByRole("button", { name: /^(These are my pictures|That’s me)$/ });
}

/** Taps a name on the roster, or the button under a typed one, and then the pupil's pictures. */
export async function takeName(page, name = "Start guessing") {
  await button(page, name).click();
  await (await tapPictures(page)).click();
}
