import { Client } from "@jotto/harness";
import { signUp } from "./support/accounts";
import { ending, guess, together } from "./support/playing";
import { button, expect, inspect, tell, test, visit } from "./support/test";

const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();

test("a clocked, rated duel, from the open list to its review", async ({ page: host, otherPage: guest }) => {
  const [hostName, guestName] = [await signUp(host), await signUp(guest)];
  await visit(host, "/friends");
  await inspect(host, "together");
  await host.getByRole("link", { name: /^Duel You each/ }).click();
  await sees(host, "It is always ready");
  await inspect(host, "duels-none");
  await host.getByRole("button", { name: /^Wait for anyone/ }).click();
  await host.getByLabel("Your secret word").fill("fungo");
  await host.getByRole("radio", { name: "3 min" }).check();
  await host.getByLabel("Rated").check();
  await inspect(host, "new-duel");
  await button(host, "Start a duel").click();
  await sees(host, "Your duel is on the list");

  await visit(guest, "/duel");
  const offer = guest.getByRole("link", {
    name: new RegExp(`${hostName} 1500.*Rated, 3 minutes each.*Here now`),
  });
  await offer.waitFor();
  await inspect(guest, "duels");
  await offer.click();
  await guest.getByLabel("Your secret word").fill("quoin");
  await inspect(guest, "duel-offer");
  await button(guest, "Join the rated duel").click();

  await expect(host).toHaveTitle(/^Your turn · /);
  await expect(host.getByRole("timer", { name: "Your time" })).toHaveText(/^2:5\d$/);
  await expect(host.getByRole("timer", { name: "Their time" })).toHaveText("3:00");
  await sees(host, "They are here");
  await host.getByRole("button", { name: /FUNGO/ }).click();
  await expect(host.getByText("FUNGO")).toBeHidden();
  await host.getByRole("button", { name: /Your word/ }).click();
  await guess(host, "pails");
  await expect(host).not.toHaveTitle(/Your turn/);
  await expect(guest).toHaveTitle(/^Your turn · /);
  await guess(guest, "ghost");
  await sees(host, "GHOST");
  await inspect(host, "duel-clocked");
  await guess(host, "quoin");
  await guess(guest, "fruit");
  await expect(ending(host, "You won!")).toContainText("Your rating goes up by 162, to 1662.");
  await expect(ending(guest, "You lost")).toContainText("down by 162, to 1338.");
  await inspect(host, "duel-rated");

  await host.getByRole("link", { name: "Review" }).click();
  await expect(
    host.getByRole("img", { name: new RegExp(`^Words left. You: .*, 0. ${guestName}: \\d+, \\d+, \\d+$`) }),
  ).toBeVisible();
  await inspect(host, "duel-review");
  await visit(host, "/leaderboard");
  await sees(host, "Play 9 more rated duels to get a rank.");
  await inspect(host, "ratings");
  await host.getByRole("main").getByRole("link", { name: hostName }).click();
  await expect(host.getByRole("img", { name: "1500, 1662" })).toBeVisible();
  await inspect(host, "profile-rated");
});

test("a clock runs out by the server's time, on a device whose own is wrong", async ({ page, server }) => {
  await page.clock.install({ time: Date.now() + 3_600_000 });
  const rival = new Client(server);
  const { id: duelId } = await rival.mutate("duel.create", {
    word: "fungo",
    opponent: "friend",
    clockSeconds: 30,
  });
  await tell(page, "duel.join", { duelId, word: "quoin" });
  await rival.mutate("events.here", { matchId: duelId });
  await visit(page, `/duel/${duelId}`);
  await expect(page.getByRole("timer", { name: "Their time" })).toHaveText(/^0:2\d$/);
  await sees(page, "They are here");
  await expect(page.getByText("They are away")).toBeVisible({ timeout: 25_000 });
  await expect(ending(page, "You won!")).toContainText("They ran out of time.", { timeout: 30_000 });
});

test("the computer plays at the level chosen", async ({ page }) => {
  await together(page, "Duel the computer");
  await page.getByRole("radio", { name: "Beginner" }).check();
  await page.getByLabel("Your secret word").fill("quoin");
  await inspect(page, "new-computer-duel");
  await button(page, "Start a duel").click();
  await guess(page, "pails");
  await sees(page, "14 guesses left · Beginner");
});
