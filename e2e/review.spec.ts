import { answerUntilOver, currentGame, giveUp, guess, solve, startGuessing } from "./support/playing";
import { alert, button, expect, inspect, test, visit } from "./support/test";

const reviewPath = async (page) => `/review/${(await currentGame(page)).id}`;
const rowsOf = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");

test("a finished game is replayed, judged and shared", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await startGuessing(page);
  // An anagram of an earlier guess is sure to get the same reply.
  for (const word of ["pails", "lapis"]) await guess(page, word);
  await solve(page);
  const { turns } = await currentGame(page);
  await visit(page, await reviewPath(page));

  await expect(rowsOf(page, "Your game")).toHaveCount(turns.length);
  const whole = page.getByRole("region", { name: "The whole game" });
  await expect(
    whole.getByRole("img", { name: /You: (\d+, ){2,}0\. Smart computer: (\d+, )+0$/ }),
  ).toBeInViewport();
  await expect(whole).toContainText(/Turn \d+ [A-Z]/);
  await inspect(page, "review");
  await page.getByText("Smart computer: found it in").click();
  await expect(rowsOf(page, "Smart computer").last()).toContainText(turns.at(-1).word);
  await button(page, "See turn 1").click();
  await expect(page.getByRole("heading", { name: /Turn 1: PAILS/ })).toBeVisible();
  await inspect(page, "review-turn");
  await button(page, "Next turn").click();
  await expect(page.getByText("It could rule out no word")).toBeVisible();
  await inspect(page, "review-wasted");
  await button(page, "Whole game").click();
  await expect(whole).toBeVisible();

  await button(page, "Copy result").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Jotto: solved in \d+\/15\n([●○]{5}\s)*⭐\nhttp:\/\/[\d.:]+$/,
  );
});

test("an open game and an empty one say why there is no review", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await startGuessing(page);
  const path = await reviewPath(page);
  await visit(page, path);
  await page.getByRole("link", { name: "Back to the game" }).click();
  await giveUp(page);
  await visit(page, path);
  await expect(page.getByRole("heading", { name: "Nothing to review" })).toBeVisible();
  await inspect(page, "review-empty");
  await button(page, "Share").click();
  expect(await page.evaluate(() => window.shared)).toEqual({
    text: expect.stringMatching(/^Jotto: gave up after 0\nhttp/),
  });
});

test("a stumped computer's review loads, fails and is tried again", async ({ page }) => {
  await visit(page, "/");
  const data = { mode: "computer-guesses", strategy: "smart", length: 8 };
  const started = await page.request.post("/api/trpc/game.start", { data });
  await visit(page, `/play/${(await started.json()).result.data.id}`);
  await answerUntilOver(page, () => "1");

  // Every try is held, since a silent request is sent again.
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route("**/review.get*", async (route) => route.fulfill(await answered));
  await visit(page, await reviewPath(page));
  await expect(page.getByText("Going over the game")).toBeVisible();
  await inspect(page, "review-loading");
  const error = { message: "Too many requests.", code: -32029, data: { code: "TOO_MANY_REQUESTS" } };
  answer({ status: 429, json: { error } });
  await expect(alert(page)).toHaveText(error.message);
  await inspect(page, "review-error");

  await page.unroute("**/review.get*");
  await button(page, "Try again").click();
  await expect(page.getByText("there is no game to compare")).toBeVisible();
  await inspect(page, "review-stumped");
});
