import { answerUntilOver, currentGame, ending, giveUp, optionsFor, truthAbout } from "./support/playing";
import { button, expect, inspect, test, visit } from "./support/test";

test.beforeEach(async ({ page }) => {
  await visit(page, "/");
  await (await optionsFor(page, "You guess")).getByRole("radio", { name: "Random" }).check();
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
  await expect(ending(page, "The computer is stumped")).toContainText("miscounted");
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
