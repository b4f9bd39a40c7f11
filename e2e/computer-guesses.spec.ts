import { lexiconOf, STANDARD_RULES } from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import { answerUntilOver, currentGame, ending, giveUp, optionsFor, truthAbout } from "./support/playing";
import { button, expect, inspect, test, visit } from "./support/test";

test.beforeEach(async ({ page }) => {
  await visit(page, "/");
  await (await optionsFor(page, "Stump the computer")).getByRole("radio", { name: "Random" }).check();
  await button(page, "Start").click();
  await page.waitForURL("**/play/*");
});

test("the computer finds radii", async ({ page }) => {
  await expect(page.getByText(/12,\d\d\d words left/).last()).toBeVisible();
  await answerUntilOver(page, truthAbout("radii"));
  await expect(ending(page, "The computer found it").getByRole("img", { name: "radii" })).toBeVisible();
  await inspect(page, "found");
});

test("being stumped is explained", async ({ page }) => {
  await answerUntilOver(page, () => "0");
  await expect(ending(page, "No word fits")).toContainText("miscounted");
  await inspect(page, "stumped");
});

test("keys reply, and 6 means that is my word", async ({ page }) => {
  for (const key of ["2", "6"]) {
    const { currentGuess } = await currentGame(page);
    await expect(page.getByRole("group", { name: "Your reply" })).toContainText(currentGuess);
    await expect(button(page, "0")).toBeEnabled();
    await inspect(page, "reply");
    await Promise.all([page.waitForResponse("**/game.reply*"), page.keyboard.press(key)]);
  }
  expect(await currentGame(page)).toMatchObject({
    status: "solved",
    turns: [{ jots: 2 }, { correct: true }],
  });
});

test("a double click answers one guess, and the game can be given up", async ({ page }) => {
  await button(page, "1").dblclick();
  await giveUp(page);
  expect(await currentGame(page)).toMatchObject({ status: "resigned", turns: [{ jots: 1 }] });
});

test("the words left shrink with each reply, and the computer says what it has learnt", async ({ page }) => {
  await visit(page, "/");
  await (await optionsFor(page, "Stump the computer")).getByRole("radio", { name: "Smart" }).check();
  await button(page, "Start").click();
  const knows = page.getByRole("region", { name: "What the computer knows" });
  await expect(page.getByRole("region", { name: "Your record" })).toContainText("Today’s brief: a word");
  await inspect(page, "thinking-0");

  const figure = (count) => count.toLocaleString("en");
  let left = lexiconOf(ENGLISH, STANDARD_RULES).words;
  for (let game = await currentGame(page); game.currentGuess !== "fungo"; game = await currentGame(page)) {
    const [word, before] = [game.currentGuess, left.length];
    if (game.turns.length > 0)
      await expect(knows.getByText(`${word.toUpperCase()} cannot be your word`)).toHaveCount(
        left.includes(word) ? 0 : 1,
      );
    const score = truthAbout("fungo")(word);
    left = left.filter((other) => truthAbout(other)(word) === score);
    await button(page, score).click();
    const words = `${figure(left.length)} ${left.length === 1 ? "word" : "words"} left`;
    await expect(knows).toContainText(`${words}, down from ${figure(before)}`);
    await expect(
      page
        .getByRole("listitem")
        .filter({ hasText: `${word}, ` })
        .first(),
    ).toContainText(words);
    const { reasoning, turns } = await currentGame(page);
    await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", `${Math.min(turns.length, 7)}`);
    for (const [step, { text }] of reasoning.proofs
      .filter(({ turn }) => turn === turns.length - 1)
      .entries()) {
      if (step > 0) await knows.getByRole("button", { name: "Next step" }).click();
      await expect(knows).toContainText(text);
    }
    if (left.length <= 12) await expect(knows).toContainText("FUNGO");
  }
  await inspect(page, "thinking-last");
});
