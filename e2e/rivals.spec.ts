import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Client, PushService } from "@jotto/harness";
import { signUp } from "./support/accounts";
import { ending, giveUp, guess, together } from "./support/playing";
import { giveInbox } from "./support/push";
import { ask, button, expect, inspect, tell, test, visit } from "./support/test";

const link = (page, name) => page.getByRole("link", { name });
const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();
const secretField = (page) => page.getByLabel("Your secret word");
const timer = (page, name) => page.getByRole("timer", { name, exact: true });

/** Ann, at `page`, has beaten Bo once. */
async function beatBo(page, bo) {
  const { id: duelId } = await tell(page, "duel.create", { word: "radii", opponent: "friend", name: "Ann" });
  await tell(bo, "duel.join", { duelId, word: "fungo", name: "Bo" });
  await tell(page, "duel.guess", { duelId, turn: 0, word: "fungo" });
  await tell(bo, "duel.guess", { duelId, turn: 0, word: "pails" });
  return duelId;
}

test.describe("with notifications", () => {
  test.use({ serviceWorkers: "allow" });

  test("two friends play two duels with their pages closed between moves, and the score is right", async ({
    newDevice,
    newServer,
  }) => {
    test.slow();
    const service = await new PushService().start();
    const server = await newServer(service.settings);
    async function newPlayer() {
      const page = await newDevice({ baseURL: server.url });
      return { page, context: page.context(), inbox: await giveInbox(page.context(), service) };
    }
    /** Waits for one notification, opens it, does `act` there, and closes the page. */
    async function answer({ context, inbox }, body, act) {
      await expect.poll(() => inbox.messages).toMatchObject([{ body }]);
      const page = await context.newPage();
      await visit(page, inbox.messages.pop().path);
      await act(page);
      await page.close();
    }
    const [ann, bo] = [await newPlayer(), await newPlayer()];

    await together(ann.page, "Duel a friend");
    await ann.page.getByLabel("Your name").fill("Ann");
    await secretField(ann.page).fill("fungo");
    await button(ann.page, "Start a duel").click();
    await button(ann.page, "Tell me when it is my turn").click();
    await expect(button(ann.page, "Tell me when it is my turn")).toBeHidden();
    await visit(bo.page, ann.page.url());
    await ann.page.close();
    await bo.page.getByLabel("Your name").fill("Bo");
    await secretField(bo.page).fill("quoin");
    await button(bo.page, "Join the duel").click();
    await button(bo.page, "Tell me when it is my turn").waitFor({ timeout: 30_000 });
    await inspect(bo.page, "push-offer");
    await button(bo.page, "Tell me when it is my turn").click();
    await expect(button(bo.page, "Tell me when it is my turn")).toBeHidden();
    await bo.page.close();

    await answer(ann, "Bo (guest) has joined your duel.", (page) => guess(page, "quoin"));
    await answer(bo, "Ann (guest) has made a guess.", async (page) => {
      await guess(page, "pails");
      await expect(ending(page, "You lost")).toContainText("They lead 1–0.");
    });
    await answer(ann, "You beat Bo (guest).", async (page) => {
      // Her subscription and her rival come with her.
      await signUp(page, "Annika");
      await visit(page, "/friends");
      await expect.poll(async () => (await ask(page, "push.status")).endpoint).not.toBeNull();
      await inspect(page, "rivals");
      await page.getByRole("button", { name: /^Bo \(guest\) You lead 1–0/ }).click();
      await secretField(page).fill("ghost");
      await inspect(page, "rival-dialog");
      await button(page, "Start a duel").click();
      await sees(page, "Waiting for Bo (guest)");
    });
    await answer(bo, "Annika wants a duel.", async (page) => {
      await expect.poll(() => page.evaluate(() => window.badge)).toBe(1);
      await secretField(page).fill("track");
      await inspect(page, "rival-invitation");
      await button(page, "Join the duel").click();
      await sees(page, "Their turn");
    });
    await answer(ann, "Bo (guest) has joined your duel.", (page) => guess(page, "track"));
    await answer(bo, "Annika has made a guess.", async (page) => {
      await guess(page, "pails");
      await visit(page, "/history?mode=duel");
      await expect(link(page, /^Duel with Annika.*They lead 2–0/)).toHaveCount(2);
      await inspect(page, "history-duels");
    });
    await answer(ann, "You beat Bo (guest).", async (page) => {
      await expect(ending(page, "You won!")).toContainText("You lead 2–0.");
      await link(page, "Review").click();
      await sees(page, "Against Bo (guest). You lead 2–0.");
      await expect(link(page, "Back to the duel")).toBeVisible();
      await visit(page, "/settings");
      await page.getByLabel("Remind me of the daily word").selectOption("18");
      await inspect(page, "settings-push");
      for (const box of await page
        .getByRole("checkbox", { checked: true })
        .all()
        .then((all) => all.reverse()))
        await box.click();
      await page.getByLabel("Remind me of the daily word").selectOption("");
      await expect.poll(async () => (await ask(page, "push.status")).endpoint).toBeNull();
    });
    expect([ann.inbox.messages, bo.inbox.messages]).toEqual([[], []]);
    service.stop();
  });

  test("the worker shows a message that comes for it", async ({ page, context }) => {
    await visit(page, "/");
    const started = context.waitForEvent("serviceworker");
    await page.evaluate(() =>
      navigator.serviceWorker.register("/_next/static/push-worker.js", { scope: "/_next/static/push/" }),
    );
    const worker = await started;
    const message = { title: "Your turn", body: "Bo has made a guess.", path: "/duel/x", count: 1 };
    await expect.poll(() => worker.evaluate(() => Boolean(self.registration?.active))).toBe(true);
    // A headless browser has no push service, and nowhere to draw a notification or a badge.
    const shown = await worker.evaluate(
      (data) =>
        new Promise((resolve) => {
          let given;
          self.registration.showNotification = async (...notification) => (given = notification);
          self.navigator.setAppBadge = async (count) => resolve([...given, count]);
          self.dispatchEvent(Object.assign(new PushEvent("push", { data }), { waitUntil() {} }));
        }),
      JSON.stringify(message),
    );
    expect(shown).toMatchObject(["Your turn", { body: message.body, data: message.path }, 1]);
  });
});

test("a rematch keeps a half-typed word, can be declined, and a player can be muted and blocked", async ({
  page: ann,
  otherPage: bo,
}) => {
  const duelId = await beatBo(ann, bo);
  for (const page of [ann, bo]) await visit(page, `/duel/${duelId}`);
  await secretField(bo).fill("gho");
  await button(ann, "Say").click();
  await inspect(ann, "say");
  await button(ann, "Well played").click();
  await sees(bo, "Ann (guest): Well played");
  await secretField(ann).fill("stage");
  await button(ann, "Rematch").click();
  await sees(bo, "Ann (guest) wants a rematch.");
  await expect(secretField(bo)).toHaveValue("gho");
  await inspect(bo, "rematch-offered");
  await button(bo, "Say").click();
  await bo.getByLabel("Mute other players").check();
  await bo.keyboard.press("Escape");
  await expect(bo.getByText("Well played")).toBeHidden();
  await button(bo, "Decline").click();
  await sees(ann, "Bo (guest) has declined this duel.");
  await inspect(ann, "declined");

  await visit(bo, "/");
  await link(ann, "See your last duel").click();
  await secretField(ann).fill("stage");
  await button(ann, "Rematch").click();
  await expect(link(bo, "Together 1 waiting for you")).toBeVisible();
  await inspect(bo, "home-invited");
  await link(bo, /^Duel with Ann \(guest\) They have invited you/).click();
  await button(bo, "Block this player").click();
  await button(bo, "Block").click();
  await sees(ann, "has declined this duel.");
  await link(ann, "Back to Together").click();
  await ann.getByRole("button", { name: /^Bo \(guest\)/ }).click();
  await secretField(ann).fill("stage");
  await button(ann, "Start a duel").click();
  await sees(ann, "You cannot duel this player.");
  await visit(bo, "/settings");
  await button(bo, "Unblock Ann (guest)").click();
  await expect(bo.getByRole("heading", { name: "Blocked" })).toBeHidden();
  await button(ann, "Start a duel").click();
  await visit(bo, (await ann.waitForURL("**/duel/*"), ann.url()));
  await button(ann, "Call it off").click();
  await sees(bo, "Ann (guest) has called this duel off.");
});

test("a profile leads to a duel, and the daily word shows a rival's result", async ({
  page,
  otherPage: star,
}) => {
  const [name, starName] = [await signUp(page), await signUp(star)];
  await visit(star, "/");
  await visit(page, `/players/${(await ask(star, "account.me")).accountId}`);
  await button(page, "Invite to a duel").click();
  await secretField(page).fill("fungo");
  await button(page, "Start a duel").click();
  await link(star, new RegExp(`^Duel with ${name}`)).click();
  await secretField(star).fill("ghost");
  await button(star, "Join the duel").click();
  await sees(star, "Their turn");
  await tell(star, "duel.resign", { duelId: star.url().split("/").at(-1) });
  for (const player of [star, page]) {
    await visit(player, "/daily");
    await button(player, "Play today’s word").click();
    await giveUp(player);
  }
  await link(page, "See how others did").click();
  await expect(page.getByRole("table", { name: "You and your rivals" })).toContainText(`${starName}Missed`);
  await inspect(page, "daily-rivals");
});

test("a host who has stepped away is called back, and no clock runs until they are", async ({
  page: host,
  otherPage: guest,
}) => {
  const { id } = await tell(host, "duel.create", {
    word: "fungo",
    opponent: "friend",
    name: "Ann",
    clockSeconds: 180,
  });
  await visit(guest, `/duel/${id}`);
  await sees(guest, "They are away right now.");
  await visit(host, `/duel/${id}`);
  await sees(guest, "They are here now.");
  await link(host, /^Together/).click();
  await sees(host, "Nobody has joined yet");
  await guest.getByLabel("Your name").fill("Bo");
  await secretField(guest).fill("quoin");
  await button(guest, "Join the duel").click();
  await expect(link(host, /^Duel with Bo \(guest\) Guess 1/)).toBeVisible();
  await inspect(host, "call-bar");
  await expect(timer(guest, "Time left for them")).toHaveText(/^1:\d\d$/, { timeout: 30_000 });
  await expect(timer(guest, "Their time")).toHaveText("3:00");
  await inspect(guest, "clocks-held");
  await link(host, /^Your timed duel with Bo \(guest\) is on/).click();
  await expect(timer(guest, "Their time")).toHaveText(/^2:5\d$/);

  await guest.addStyleTag({ content: "html { font-size: 200% }" });
  await expect(timer(guest, "Their time")).toBeInViewport({ ratio: 1 });
});

test("a host who duels the computer meanwhile learns that a person has joined", async ({ page, server }) => {
  const { id: duelId } = await tell(page, "duel.create", { word: "fungo", opponent: "friend", open: true });
  await visit(page, `/duel/${duelId}`);
  await button(page, "Duel the computer meanwhile").click();
  await secretField(page).fill("ghost");
  await button(page, "Start a duel").click();
  await guess(page, "pails");
  await new Client(server).mutate("duel.join", { duelId, word: "quoin", name: "Bo" });
  await link(page, /^Bo \(guest\) has joined your duel/).click();
  await page.waitForURL(`**/${duelId}`);
});

test("a racer in Review is called to the next round, and can say well played on the podium", async ({
  page,
  otherPage: wall,
}) => {
  const { id: raceId, code } = await tell(wall, "race.create", { rounds: 2, playing: false });
  await visit(wall, `/race/${raceId}`);
  await button(wall, "Start the race").click();
  await expect(wall.getByRole("main").getByRole("alert")).toHaveText("Nobody has joined yet.");
  await tell(page, "race.join", { code, name: "Bo" });
  await expect(wall.getByText("Nobody has joined yet.")).toHaveCount(0);
  await visit(page, `/race/${raceId}`);
  await button(wall, "Start the race").click();
  await expect(page.getByRole("heading", { name: "Race, round 1 of 2" })).toBeVisible();
  await expect(page.getByText("15 guesses left").locator("..")).toHaveText("15 guesses left");
  await guess(page, "xylem");
  await tell(wall, "race.endRound", { raceId });
  await link(page, "Review").click();
  await expect(link(page, "Back to the race")).toBeVisible();
  await button(wall, "Start round 2").click();
  await link(page, /^A round of your race is on/).click();
  await expect(page.getByRole("heading", { name: "Race, round 2 of 2" })).toBeVisible();
  await tell(wall, "race.endRound", { raceId });
  await button(page, "Well played").click();
  await sees(wall, "Bo (guest): Well played");
  await inspect(page, "podium-talk");
});

/** Passes connections on to the server. `silence` leaves those that are open so, and carries nothing more on them. */
async function lineTo(server) {
  const pairs = [];
  const proxy = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => undefined);
    pairs.push([near.pipe(far), far.pipe(near)]);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    silence: () => pairs.flat().forEach((socket) => socket.unpipe().resume()),
    close: () => [proxy.close(), pairs.flat().forEach((socket) => socket.destroy())],
  };
}

test("on a clock, a page whose connections have all gone silent gets new ones by itself", async ({
  page,
  server,
}) => {
  const [line, rival] = [await lineTo(server), new Client(server)];
  const { id: duelId } = await rival.mutate("duel.create", {
    word: "fungo",
    opponent: "friend",
    clockSeconds: 180,
  });
  await tell(page, "duel.join", { duelId, word: "quoin" });
  await rival.mutate("events.here", { matchId: duelId });
  await visit(page, `${line.url}/duel/${duelId}`);
  await expect(timer(page, "Their time")).toHaveText(/^2:5[0-7]$/);
  line.silence();
  const silentAt = performance.now();
  await rival.mutate("duel.guess", { duelId, turn: 0, word: "pails" });
  await sees(page, "Your turn");
  console.log(`A silent connection was replaced after ${Math.round(performance.now() - silentAt)} ms.`);
  await guess(page, "ghost");
  line.close();
});
