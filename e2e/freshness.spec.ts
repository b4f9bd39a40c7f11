import { Client } from "@jotto/harness";
import { newName, signIn, signUp } from "./support/accounts";
import { giveUp } from "./support/playing";
import { button, expect, inspect, tell, test, visit } from "./support/test";

const EASY = { mode: "player-guesses", difficulty: "easy" };

test("keeping off the boards holds after Back, and the boards say why", async ({ page }) => {
  await signUp(page);
  await visit(page, "/account");
  await Promise.all([
    page.waitForResponse("**/account.setOffBoards*"),
    page.getByLabel("Keep me off").check(),
  ]);
  await page.getByRole("link", { name: "Together" }).click();
  await expect(page).toHaveTitle(/Together/);
  await inspect(page, "together");
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByText("you chose to keep off the leaderboards")).toBeVisible();
  await inspect(page, "leaderboard-hidden");
  await page.evaluate(() => history.go(-2));
  await expect(page.getByLabel("Keep me off")).toBeChecked();
});

test("history's figures are fresh after Back, and its filters are kept", async ({ page }) => {
  await tell(page, "game.resign", { gameId: (await tell(page, "game.start", EASY)).id });
  await tell(page, "game.start", EASY);
  await visit(page, "/history");
  const games = page.getByRole("definition").first();
  await expect(games).toHaveText("1");
  await page.getByLabel("Result").selectOption("In progress");
  await page.getByRole("link", { name: /15 guesses left/ }).click();
  await giveUp(page);
  await page.goBack();
  await expect(games).toHaveText("2");
  await expect(page.getByLabel("Result")).toHaveValue("playing");
  await expect(page.getByText("No game matches")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Result")).toHaveValue("playing");
});

test("signing in or out in one tab changes the other", async ({ page, context, server }) => {
  const { name } = await new Client(server).signUp(newName());
  const other = await context.newPage();
  await visit(other, "/history");
  await visit(page, "/sign-in");
  await signIn(page, name);
  await expect(other.getByRole("link", { name })).toBeVisible();
  await page.getByRole("link", { name }).click();
  await button(page, "Sign out").click();
  await expect(other.getByRole("link", { name: "Sign in" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveTitle(/Sign in/);
});

test("the daily page says that a day does not exist, and links to an unfinished one", async ({ page }) => {
  await visit(page, "/daily?number=99");
  await expect(page.getByText("There is no daily word #99. Today’s is #")).toBeVisible();
  await inspect(page, "daily-unknown");

  // The server's day cannot be turned from here, so its answer is: the API tests turn the day itself.
  const { id } = await tell(page, "daily.start");
  await page.route("**/daily.today*", async (route) => {
    const { result } = await (await route.fetch()).json();
    await route.fulfill({
      json: { result: { data: { ...result.data, game: null, unfinished: [{ id, number: 7 }] } } },
    });
  });
  await visit(page, "/daily");
  await page.getByRole("link", { name: "Finish daily word #7" }).click();
  await expect(page).toHaveURL(`/play/${id}`);
});
