import { replyTo } from "@jotto/engine";
import { currentGame, ending, guess, guessField, optionsFor, together } from "./support/playing";
import { alert, button, expect, inspect, test, visit } from "./support/test";
import { textOf, watchEvents, watchTraffic } from "./support/traffic";

const theirs = (page) => page.locator('ol[aria-label="Their guesses"]');
const linkOn = (page) => page.getByLabel(/^Send this link/).inputValue();

async function beginDuel(host, guest) {
  await together(host, "Duel a friend");
  await host.getByLabel("Your name").fill("Ann");
  await host.getByLabel("Your secret word").fill("fungo");
  await button(host, "Start a duel").evaluate((start) => [start.click(), start.click()]);
  const link = await linkOn(host);
  await inspect(host, "duel-waiting");
  await visit(guest, link);
  await guest.getByLabel("Your name").fill("Bo");
  await guest.getByLabel("Your secret word").fill("quoin");
  await button(guest, "Join the duel").click();
  await expect(host.getByText("Your turn", { exact: true })).toBeVisible();
  return link;
}

test("a whole duel, through a lost connection and a restart, and then a rematch", async ({
  page: host,
  otherPage: guest,
  server,
}) => {
  await beginDuel(host, guest);
  expect((await (await host.request.get("/api/trpc/duel.inProgress")).json()).result.data).toHaveLength(1);
  await guess(host, "pails");
  await expect(theirs(guest)).toContainText("pails, 1 in common");
  await guess(guest, "ghost");
  await expect(theirs(host)).toContainText("ghost, 2 in common");

  await guest.context().setOffline(true);
  await guess(host, "ruins");
  await expect(guest.getByText("You are offline")).toBeVisible();
  await expect(theirs(guest)).not.toContainText("ruins");
  await guest.context().setOffline(false);
  await expect(theirs(guest)).toContainText("ruins");
  await guessField(host).fill("tires");
  await host.keyboard.press("Enter");
  await expect(alert(host)).toHaveText("It is not your turn yet.");

  await server.stop("SIGTERM");
  await server.start();
  await visit(guest, "/");
  await inspect(guest, "home-duel");
  await guest.getByRole("link", { name: /Duel.*Your turn/ }).click();
  await guess(guest, "goofy");
  await expect(theirs(host)).toContainText("goofy");
  await expect(alert(host)).toBeHidden();
  await inspect(host, "duel");
  await host.getByRole("button", { name: "Their guess 2: GOOFY scored 3" }).click();
  await expect(host.getByRole("dialog")).toContainText("ghost, 2 in common");
  await host.keyboard.press("Escape");
  await guess(host, "quoin");
  await expect(guest.getByText("Solve now to draw").last()).toBeVisible();
  await guess(guest, "fruit");
  await expect(ending(guest, "You lost").getByRole("img", { name: "fungo" })).toBeVisible();
  await expect(ending(host, "You won!")).toBeVisible();
  await inspect(host, "duel-won");

  await guest.getByLabel("Your secret word").fill("stage");
  await button(guest, "Rematch").click();
  await expect(host.getByText("Bo (guest) wants a rematch.")).toBeVisible();
  await button(guest, "Call it off").click();
  await expect(host.getByText("wants a rematch.")).toBeHidden();
  await guest.waitForURL("**/friends");
  await guest.goBack();
  await guest.getByLabel("Your secret word").fill("stage");
  await button(guest, "Rematch").click();
  await expect(host.getByText("wants a rematch.")).toBeVisible();
  await host.getByLabel("Your secret word").fill("track");
  await button(host, "Rematch").click();
  await expect(guest.getByText("Your turn", { exact: true })).toBeVisible();
});

test("no opponent's word leaks through events, pages or link previews", async ({
  page: host,
  otherPage: guest,
  request,
}) => {
  const traffic = await Promise.all([host, guest].map(watchTraffic));
  const events = await Promise.all([host, guest].map(watchEvents));
  const link = await beginDuel(host, guest);
  await guess(host, "pails");
  await expect(theirs(guest)).toContainText("pails");
  await Promise.all([visit(host, link), visit(guest, link)]);
  const asStranger = await (
    await request.get(link, { headers: { "user-agent": "facebookexternalhit/1.1" } })
  ).text();
  expect(asStranger).toContain("already has its two players");
  expect(events.flat().filter((event) => event.includes("changed")).length).toBeGreaterThan(2);
  expect([...events.flat(), asStranger].join().match(/fungo|quoin/g)).toBeNull();
  expect(traffic.map((seen) => [...new Set(textOf(seen).match(/fungo|quoin/g))])).toEqual([
    ["fungo"],
    ["quoin"],
  ]);

  await button(host, "Give up").click();
  await button(host.getByRole("dialog"), "Give up").click();
  await expect(ending(guest, "You won!")).toBeVisible();
  expect(textOf(traffic[1])).toContain("fungo");
  await Promise.all([host, guest].map((page) => page.unrouteAll({ behavior: "ignoreErrors" })));
});

test("a challenge link reveals nothing, and its maker sees the result", async ({
  page,
  otherPage: friend,
  request,
}) => {
  await together(page, "Send a challenge");
  await inspect(page, "new-challenge");
  await page.getByLabel("Your secret word").fill("fungo");
  await button(page, "Make a link").click();
  const link = await linkOn(page);
  const preview = await (
    await request.get(link, { headers: { "user-agent": "facebookexternalhit/1.1" } })
  ).text();
  expect([preview.includes("og:title"), (link + preview).includes("fungo")]).toEqual([true, false]);

  await visit(friend, link);
  await friend.getByLabel("Your name").fill("Sam");
  await inspect(friend, "challenge");
  await button(friend, "Start guessing").click();
  for (const word of ["goofy", "fungo"]) await guess(friend, word);
  await friend.getByRole("link", { name: "See how others did" }).click();
  await expect(friend.getByText("(you)")).toBeVisible();
  await visit(page, link);
  await expect(page.locator("summary")).toHaveText("2 guessesSam (guest)");
  await inspect(page, "challenge-results");
});

test("the computer finds an eight-letter word when told the places too", async ({ page }) => {
  await visit(page, "/");
  await optionsFor(page, "Stump the computer");
  await page.getByLabel("Word length").selectOption("8");
  await page.getByLabel("in place").check();
  await button(page, "Start").click();
  await page.waitForURL("**/play/*");
  for (let game = await currentGame(page); game.status === "playing"; game = await currentGame(page)) {
    const { jots, placed, correct } = replyTo(game.currentGuess, "elephant", game.rules);
    await expect(page.getByRole("group", { name: "Your reply" })).toContainText(game.currentGuess);
    const answered = page.waitForResponse("**/game.reply*");
    for (const label of correct ? ["That’s my word"] : jots ? [jots, placed] : [0])
      await button(page, `${label}`).click();
    await answered;
  }
  await expect(page.getByRole("main").getByRole("img", { name: "elephant" })).toBeVisible();
  await page.keyboard.press("Escape");
  await inspect(page, "variant");
});
