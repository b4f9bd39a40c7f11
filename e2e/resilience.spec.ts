import { announcement, currentGame, guess, guessField, startGuessing } from "./support/playing";
import { Server } from "@jotto/harness";
import { alert, expect, inspect, test, visit } from "./support/test";

const wordsOf = async (page) => (await currentGame(page)).turns.map(({ word }) => word);

test("a double Enter, a lost answer and a second tab cost no turn", async ({ page, context }) => {
  await startGuessing(page);
  const otherTab = await context.newPage();
  await Promise.all([otherTab.waitForResponse("**/game.get*"), visit(otherTab, page.url())]);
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
  await expect(page.getByText("Your game is safe")).toBeHidden();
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
  await expect(page.getByText("Reconnecting")).toBeVisible();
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
