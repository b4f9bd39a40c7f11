import { readFileSync } from "node:fs";
import { signUp } from "./support/accounts";
import {
  answerUntilOver,
  currentGame,
  giveUp,
  guess,
  mode,
  solve,
  startGuessing,
  truthAbout,
} from "./support/playing";
import { button, expect, inspect, test, visit } from "./support/test";

test("two accounts go from sign-up through ranked games to history, review and the board", async ({
  page,
  otherPage,
}) => {
  const winner = await signUp(page);
  await visit(page, "/me");
  await inspect(page, "me");
  await visit(page, "/history");
  await inspect(page, "history-empty");
  await visit(page, "/leaderboard?difficulty=medium");
  await expect(page.getByRole("row", { name: /computer/ })).toHaveCount(4);
  await inspect(page, "leaderboard-empty");
  await startGuessing(page, "Easy", { ranked: true });
  await expect(button(page, "Coach")).toBeHidden();
  await solve(page);
  await expect(page.getByRole("link", { name: "Leaderboard" })).toBeVisible();
  const { turns, secret } = await currentGame(page);
  await expect(page.getByRole("link", { name: "Leaderboard" })).toContainText(`Score ${turns.length}.00`);
  await inspect(page, "ranked-ending");
  await visit(page, "/");
  await inspect(page, "home-signed-in");
  await mode(page, "Stump the computer").click();
  await answerUntilOver(page, truthAbout("fruit"));

  const loser = await signUp(otherPage);
  await startGuessing(otherPage, "Easy", { ranked: true });
  await visit(otherPage, "/");
  await mode(otherPage, "Find a word").click();
  await expect(otherPage.getByRole("dialog")).toContainText("counts as a loss");
  await inspect(otherPage, "ranked-warning");
  await button(otherPage, "Give it up and start").click();
  await otherPage.waitForURL("**/play/*");

  await visit(page, "/history");
  await inspect(page, "history");
  await page.getByLabel("Mode").selectOption("Find a word");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(1);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Export CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(`solved,${turns.length},${secret}`);
  await page.getByRole("link", { name: /Ranked/ }).click();
  await expect(page).toHaveTitle(/Review/);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(secret.toUpperCase());

  await visit(page, "/leaderboard");
  const lines = page.getByRole("row").filter({ hasText: new RegExp(`${winner}|${loser}`) });
  await expect(lines).toHaveText([
    new RegExp(`^–${winner} 9 to go${turns.length}\\.001`),
    new RegExp(`^–${loser} 9 to go17\\.001`),
  ]);
  await expect(page.getByText("Play 9 more ranked games to get a rank.")).toBeVisible();
  await inspect(page, "leaderboard");
  await page.getByRole("switch", { name: "This week" }).click();
  await page.waitForURL(/week/);
  await page.getByRole("link", { name: loser }).click();
  await expect(page.getByRole("heading", { name: loser })).toBeVisible();
  await inspect(page, "profile");

  await visit(otherPage, "/account");
  await Promise.all([
    otherPage.waitForResponse("**/account.setOffBoards*"),
    otherPage.getByLabel("Keep me off").check(),
  ]);
  await visit(page, "/leaderboard");
  await expect(lines).toHaveCount(1);
});

test("the daily word has one try, and then shows how everyone did", async ({ page, otherPage }) => {
  await visit(otherPage, "/");
  await otherPage.getByRole("button", { name: /^Daily word/ }).click();
  await giveUp(otherPage);
  await visit(page, "/daily");
  await expect(page.getByText(/Next word in [\d:]+:\d\d/)).toBeVisible();
  await expect(page.getByText("How everyone did")).toBeHidden();
  await inspect(page, "daily-empty");
  await button(page, "Play today’s word").click();
  await guess(page, "pails");
  await giveUp(page);
  await page.getByRole("link", { name: "See how others did" }).click();
  await expect(page.getByRole("img", { name: /[1-9]\d* did not solve it$/ })).toBeInViewport();
  await expect(page.getByText(/(the same as|better than) you\.$/)).toBeVisible();
  await expect(button(page, "Play today’s word")).toBeHidden();
  await inspect(page, "daily");
});
