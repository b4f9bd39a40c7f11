import { signUp } from "./support/accounts";
import { announcement, currentGame, guess, guessField, markOut, startGuessing } from "./support/playing";
import { Server } from "@jotto/harness";
import { alert, ask, button, expect, inspect, test, visit } from "./support/test";

const wordsOf = async (page) => (await currentGame(page)).turns.map(({ word }) => word);

test("a double Enter, a lost answer and a second tab cost no turn", async ({ page, context }) => {
  await startGuessing(page);
  const otherTab = await context.newPage();
  await visit(otherTab, page.url());
  await page.route("**/game.guess*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.keyboard.type("pails\n\n");
  await expect(announcement(page)).toContainText("14 guesses left");

  await otherTab.keyboard.type("ruins\n");
  await expect(alert(otherTab)).toContainText("moved on");
  await expect(guessField(otherTab)).toHaveValue("ruins");
  await expect(announcement(otherTab)).toContainText("pails");
  expect(await wordsOf(page)).toEqual(["pails"]);
});

test("a guess made offline goes when the connection is back", async ({ page, context }) => {
  await startGuessing(page);
  await context.setOffline(true);
  await page.keyboard.type("pails\n");
  await expect(page.getByText("You are offline")).toBeVisible();
  await inspect(page, "offline");
  await context.setOffline(false);
  await expect(announcement(page)).toContainText("pails");
  await expect(page.getByText("Waiting for the")).toBeHidden();
});

test("a computer that loses its network plays on with its own server", async ({ page }) => {
  await startGuessing(page);
  await page.evaluate(() => window.dispatchEvent(new Event("offline")));
  await page.keyboard.type("pails\n");
  await expect(announcement(page)).toContainText("pails");
});

test("a game goes on after the server is killed and started again", async ({ page, server }) => {
  await startGuessing(page);
  await guess(page, "pails");
  await server.stop();
  await page.keyboard.type("ruins\n");
  await expect(page.getByText("Waiting for the server")).toBeVisible();
  await server.start();
  await expect(announcement(page)).toContainText("ruins");
  expect(await wordsOf(page)).toEqual(["pails", "ruins"]);
});

test("a busy port gets one sentence", async ({ server }) => {
  const rival = new Server();
  await expect(rival.start({ PORT: server.port })).rejects.toThrow(
    /^Port \d+ is already in use: set PORT to a free one\.$/,
  );
  await rival.remove();
});

test("marks, a guess and a draft made offline outlive the tab, and go from any page", async ({
  page,
  context,
}) => {
  await startGuessing(page);
  const address = page.url();
  await context.setOffline(true);
  await markOut(page, "q");
  await page.keyboard.type("pails\nruins\ngho");
  await page.close();
  await context.setOffline(false);

  const later = await context.newPage();
  await visit(later, "/history");
  const gameId = address.split("/").at(-1);
  await expect
    .poll(() => ask(later, "game.get", { gameId }))
    .toMatchObject({ marks: { q: "out" }, turns: [{ word: "pails" }, { word: "ruins" }] });
  await visit(later, address);
  await expect(guessField(later)).toHaveValue("gho");
});

test("a refused word leaves its turn to the one typed after it", async ({ page }) => {
  await startGuessing(page);
  const held = new Promise((resolve) => void page.route("**/game.guess*", resolve, { times: 1 }));
  await page.keyboard.type("tallz\nruins\n");
  await inspect(page, "pending");
  await (await held).continue().catch(() => {});
  await expect(announcement(page)).toContainText("ruins");
  await expect(alert(page)).toHaveText("“tallz” is not in the word list.");
  await expect(guessField(page)).toHaveValue("tallz");
});

test("signing out takes what was unsent off the device", async ({ page }) => {
  await signUp(page);
  await startGuessing(page);
  await page.keyboard.type("gho");
  const kept = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await kept()).toContain("gho");
  await visit(page, "/account");
  await button(page, "Sign out").click();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  await expect.poll(kept).not.toContain("gho");
});

test("a link followed offline waits for the connection", async ({ page, context }) => {
  await visit(page, "/");
  await context.setOffline(true);
  await page.getByRole("link", { name: "Sign in" }).click();
  await expect(page.getByText("You are offline")).toBeVisible();
  await context.setOffline(false);
  await expect(page).toHaveTitle(/Sign in/);
});

test("“Ignore accents” is ticked only if the preview was read that way", async ({ page }) => {
  await signUp(page);
  await visit(page, "/lists/new");
  await page.getByLabel("Or paste the words").fill("école forêt");
  await button(page, "Read these words").click();
  await page.getByLabel("Ignore accents").waitFor();
  await page.route("**/api/lists/upload*", (route) => route.fulfill({ status: 413, body: "<h1>No</h1>" }));
  await page.getByLabel("Ignore accents").click();
  await expect(alert(page)).toContainText("larger than this site’s proxy lets through");
  await expect(page.getByLabel("Ignore accents")).not.toBeChecked();
});
