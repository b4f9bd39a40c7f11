import { replyTo, STANDARD_RULES } from "@jotto/engine";
import { MISSES } from "@jotto/harness";
import { ENGLISH } from "@jotto/words/english";
import { currentGame, ending, guess, lost, openGame, solved } from "./support/playing";
import { ask, button, expect, inspect, tell, test, visit } from "./support/test";

const revealing = (page) => page.locator("section[data-revealing]");

test.describe("in motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the second half of a double tap neither skips the ending nor presses it, and a later tap skips", async ({
    page,
    server,
  }) => {
    await page.clock.install();
    await openGame(page, server, "glass", ["trial"]);
    await page.keyboard.type("glass");
    const { x, y, width, height } = await button(page, "Enter").boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.pauseAt(Date.now() + 60_000);
    await tap();
    await expect(async () => {
      await page.clock.runFor(50);
      expect(await revealing(page).count()).toBe(1);
    }).toPass({ intervals: [20] });
    await tap();
    await page.clock.runFor(500);
    await expect(revealing(page)).toBeVisible();
    await tap();
    await expect(revealing(page)).toBeHidden();
    await tap();
    await page.clock.resume();
    await expect(solved(page)).toContainText("Computer");
    expect(page.url()).toContain("/play/");
  });

  test("Settings turn off motion, turn on sound and vibration, and set a theme that is there at the first paint", async ({
    page,
    server,
  }) => {
    await page.addInitScript(() => {
      window.felt = { notes: 0, buzzes: 0 };
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.felt.notes += 0.5);
      navigator.vibrate = (pattern) => (window.felt.buzzes += pattern.length / 2);
    });
    const felt = () => page.evaluate(() => window.felt);
    await openGame(page, server, "glass");
    await guess(page, "trial");
    expect(await felt()).toEqual({ notes: 0, buzzes: 0 });
    const game = page.url();

    await visit(page, "/me");
    await page.getByRole("link", { name: /^Settings/ }).click();
    await page.getByRole("radio", { name: "Light" }).check();
    await page.getByRole("radio", { name: "Off" }).check();
    for (const name of ["Sound", "Vibration"]) await page.getByLabel(name).check();
    await page.route("**/*.js", (route) => route.abort());
    await page.goto(game);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(244, 237, 220)");
    await page.unrouteAll();

    await visit(page, game);
    await guess(page, "sassy");
    await expect.poll(felt).toEqual({ notes: 3, buzzes: 3 });
    await guess(page, "glass");
    await solved(page).waitFor();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await visit(page, "/settings");
    await page.getByRole("group", { name: "Theme" }).getByRole("radio", { name: "Like my device" }).check();
    await inspect(page, "settings");
  });
});

test("an ending says how the game went: beside the computer, a best, a streak, and how close a loss was", async ({
  page,
  server,
}) => {
  await openGame(page, server, "glass", [...MISSES.slice(0, 14), "glass"]);
  const { par } = await currentGame(page);
  await expect(solved(page)).toContainText("On your very last guess!");
  await expect(solved(page).getByRole("definition")).toHaveText(["15", `${par}`]);
  await inspect(page, "won-in-15");
  for (const line of await page.getByRole("list", { name: "Your guesses" }).getByRole("listitem").all())
    await expect(line).toBeInViewport({ ratio: 0.99 });

  await openGame(page, server, "steal", ["fruit", "steal"]);
  await expect(solved(page)).toContainText(/A new personal best! Your old one was 15\..*2 in a row/);
  await openGame(page, server, "steal", ["slate", ...MISSES.slice(0, 14)]);
  await expect(lost(page)).toContainText("So close!SLATE had all of its letters.");
});

/** Plays the smart computer through the API. Each reply keeps as many of `words` as it can. */
async function stumpWith(page, words) {
  let game = await tell(page, "game.start", { mode: "computer-guesses", strategy: "smart" });
  while (game.status === "playing") {
    const { id: gameId, currentGuess, turns } = game;
    const replyFor = (word) => (word === currentGuess ? 6 : replyTo(currentGuess, word, STANDARD_RULES).jots);
    const groups = [0, 1, 2, 3, 4, 5, 6].map((reply) => words.filter((word) => replyFor(word) === reply));
    words = groups.toSorted((a, b) => b.length - a.length)[0];
    game = await tell(page, "game.reply", { gameId, turn: turns.length, reply: replyFor(words[0]) });
  }
  return game;
}

test("stumping the computer is won, goes on the record, and its review speaks of the word", async ({
  page,
}) => {
  let game;
  do
    game = await stumpWith(
      page,
      ENGLISH.secrets.filter(({ length }) => length === 5),
    );
  while (game.outcome !== "won");
  await visit(page, `/play/${game.id}`);
  const card = ending(page, "You stumped it!");
  await expect(card).toContainText(/Your word (has the same letters as|hides among|was slow)/);
  const { lost } = await ask(page, "game.stumpRecord");
  await expect(card).toContainText(`You 1, computer ${lost}`);
  await expect(card.getByRole("list", { name: "Your best words" })).toContainText(
    `${game.secret.toUpperCase()} ${game.turns.length}`,
  );
  await inspect(page, "stump-won");
  await card.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("region", { name: "The whole game" })).toContainText("Your word");
  await expect(page.getByRole("list", { name: "The computer’s game" })).not.toContainText(/Excellent|Good/);

  await visit(page, `/play/${(await stumpWith(page, ["pails"])).id}`);
  await expect(ending(page, "The computer found it")).toContainText("Only common words count");
});
