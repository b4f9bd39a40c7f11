import { once } from "node:events";
import { createServer, request } from "node:http";
import { candidates, lexiconOf, STANDARD_RULES } from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import { signIn, signUp } from "./support/accounts";
import {
  coachOf,
  ending,
  giveUp,
  guess,
  guessField,
  key,
  markOut,
  mode,
  openGame,
  solved,
  startGuessing,
  truthAbout,
} from "./support/playing";
import { alert, ask, button, expect, inspect, test, visit } from "./support/test";

test.use({ serviceWorkers: "allow" });
test.afterEach(({ server }) =>
  server.child.exitCode === null && !server.child.signalCode ? undefined : server.start(),
);

const link = (page, name) => page.getByRole("link", { name });
const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();
const isStored = (page) => page.evaluate(() => Boolean(navigator.serviceWorker.controller));
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));
const historyOf = async (page) => (await ask(page, "history.list")).games;

async function playOneOnline(page) {
  await startGuessing(page);
  await giveUp(page);
  await expect.poll(() => isStored(page)).toBe(true);
}

async function startOffline(page, card) {
  await visit(page, "/");
  await sees(page, "No connection.");
  await mode(page, card).click();
  await page.waitForURL("**/play/device-*");
}

/** The game on the page, as the device keeps it. */
const gameOn = (page) =>
  page.evaluate(() => {
    const id = location.pathname.split("/").at(-1);
    return JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(id))[1]);
  });

test("with the server stopped, both games and a puzzle are played, and join the history once", async ({
  page,
  server,
}) => {
  await playOneOnline(page);
  await server.stop();

  await startOffline(page, "Find a word");
  await guess(page, "xylem");
  await markOut(page, "q");
  await expect.poll(async () => (await gameOn(page)).game.marks).toEqual({ q: "out" });
  await visit(page, "/");
  await inspect(page, "offline-home");
  await link(page, /^Find a word.*Continue/).click();
  await expect(key(page, "q")).toHaveAttribute("data-mark", "out");
  await button(page, "Coach").click();
  await expect(coachOf(page)).toContainText("words left");
  await guess(page, (await gameOn(page)).game.state.secret);
  await expect(solved(page)).toContainText("Skill");
  await link(page, "Review").click();
  await sees(page, /^Smart computer: found it in \d+$/);

  await startOffline(page, "Stump the computer");
  for (let turn = 0; (await gameOn(page)).view.status === "playing"; turn++) {
    const word = (await gameOn(page)).view.currentGuess;
    const pad = page.getByRole("group", { name: "Your reply" });
    await expect(pad.locator("strong")).toHaveText(word);
    await button(pad, truthAbout("jumpy")(word)).click();
    await expect.poll(async () => (await gameOn(page)).view.turns).toHaveLength(turn + 1);
  }
  const { outcome } = (await gameOn(page)).view;
  await expect(ending(page, /stumped it|So close|computer found it/)).toBeVisible();

  await startOffline(page, "Puzzle");
  await expect(guessField(page)).toBeAttached();
  const { view, game } = await gameOn(page);
  expect(candidates(lexiconOf(ENGLISH, STANDARD_RULES), { ...view, turns: view.clues })).toContain(
    game.state.secret,
  );
  await guess(page, game.state.secret);
  await expect(solved(page)).toBeVisible();
  const puzzlePage = page.url();

  await visit(page, "/daily");
  await sees(page, "Everybody has the same daily word, so it needs a connection.");
  await inspect(page, "needs-server");
  // The first answer is lost, so that game is sent twice.
  await page.route("**/game.addOffline*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await server.start();
  await expect(button(page, "Play today’s word")).toBeVisible();
  await expect.poll(() => stored(page)).not.toContain("device-");
  await visit(page, "/history");
  await expect(link(page, /Offline/)).toHaveCount(3);
  expect(await historyOf(page)).toMatchObject([
    { kind: "puzzle", status: "solved", offline: true },
    { mode: "computer-guesses", secret: "jumpy", outcome, offline: true },
    { kind: "casual", status: "solved", offline: true },
    { offline: false },
  ]);
  await page.goto(puzzlePage);
  await expect(page).not.toHaveURL(/device-/);
  await expect(solved(page)).toBeVisible();
});

test("with no network, a server's game waits, and lessons and analysis work", async ({
  page,
  context,
  server,
}) => {
  await playOneOnline(page);
  const gameId = await openGame(page, server, "ghost");
  await server.stop();
  await context.setOffline(true);
  await page.keyboard.type("pails\n");
  await link(page, "Play offline").click();
  await sees(page, "No connection.");
  await visit(page, `/play/${gameId}`);
  await sees(page, "Any guesses that you made are safe");

  await visit(page, "/analysis?rows=pails0,fruit2");
  await sees(page, /PAILS scored 0/);
  await link(page, /^Learn$/).click();
  await link(page, "Split the words").click();
  for (const next of ["Your turn", "Next", "Next", "Finish"]) {
    await expect(page.getByRole("group", { name: "Guesses" })).toBeVisible();
    for (const option of await page.getByRole("group", { name: "Guesses" }).getByRole("button").all())
      if (!(await page.getByText("you know the word!").isVisible())) await option.click();
    await button(page, next).click();
    await expect(page.getByText("you know the word!")).toBeHidden();
  }
  await sees(page, "You have done 1 of 8 lessons.");

  await server.start();
  await context.setOffline(false);
  await expect.poll(async () => (await ask(page, "ladder.get")).at(-1).done).toBe(true);
  await expect
    .poll(async () => (await ask(page, "game.get", { gameId })).turns)
    .toMatchObject([{ word: "pails", jots: 1 }]);
});

test("an account's games are hidden from the next person, and signing out asks before it drops them", async ({
  page,
  context,
  server,
}) => {
  const name = await signUp(page);
  await playOneOnline(page);
  await server.stop();
  await startOffline(page, "Find a word");
  await guess(page, "xylem");
  await startOffline(page, "Find a word");
  await giveUp(page);
  await server.start();

  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const paths = (await cache.keys()).map(({ url }) => new URL(url).pathname);
    return {
      pages: paths.filter((path) => !path.startsWith("/_next/static/")),
      text: await (await cache.match("/offline", { ignoreVary: true })).text(),
    };
  });
  expect(kept.pages).toEqual(["/offline"]);
  expect(kept.text).not.toContain(name);

  // The sign-in ends unasked, and a guest plays.
  await context.clearCookies();
  await visit(page, "/");
  await expect(link(page, /Offline/)).toHaveCount(0);
  await startGuessing(page);
  expect(await historyOf(page)).toMatchObject([{ offline: false }]);
  await context.clearCookies();
  await visit(page, "/sign-in");
  await signIn(page, name);
  await expect(link(page, /Offline.*Continue/)).toBeVisible();
  await expect.poll(() => historyOf(page)).toMatchObject([{ offline: true }, { offline: false }]);

  await visit(page, "/account");
  await button(page, "Sign out").click();
  await expect(page.getByRole("dialog")).toContainText("You will lose 1 game");
  await button(page.getByRole("dialog"), "Sign out").click();
  await expect(link(page, "Sign in")).toBeVisible();
  expect(await stored(page)).not.toContain("device-");
});

/** Stands in front of the server. It counts what is fetched, can stall, and can pass the same build off as a new release. */
async function proxyFor(server) {
  const site = { bytes: 0, paths: [], isUpgraded: false, isStalled: false };
  const proxy = createServer((asked, answer) => {
    if (site.isStalled) return;
    const { url: path, method, headers } = asked;
    const onward = request(
      { port: server.port, host: "127.0.0.1", path, method, headers },
      async (response) => {
        let body = Buffer.concat(await response.toArray());
        if (site.isUpgraded && path.includes("service-worker.js"))
          body = String(body).replace("`jotto ", "`newer ");
        site.bytes += body.length;
        site.paths.push(path);
        answer.writeHead(response.statusCode, response.headers).end(body);
      },
    );
    asked.pipe(onward).on("error", () => answer.writeHead(502).end());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return Object.assign(site, {
    url: `http://127.0.0.1:${proxy.address().port}`,
    close: () => proxy.close().closeAllConnections(),
  });
}

test("all that offline play needs is under 1.5 MB, and an upgrade waits for an open game", async ({
  newDevice,
  server,
}) => {
  const site = await proxyFor(server);
  const page = await newDevice({ baseURL: site.url });
  await startGuessing(page);
  await guess(page, "xylem");
  expect(site.paths.filter((path) => /service-worker|\.json/.test(path))).toEqual([]);
  await giveUp(page);
  await expect.poll(() => isStored(page)).toBe(true);
  console.log(`Offline play in English fetches ${Math.round(site.bytes / 1000)} kB in all.`);
  expect(site.bytes).toBeLessThan(1_500_000);

  await server.stop();
  await startOffline(page, "Find a word");
  await guess(page, "xylem");
  const address = page.url();
  await server.start();
  site.isUpgraded = true;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
    .toBe(true);
  const releases = (tab) => tab.evaluate(async () => (await caches.keys()).map((name) => name.split(" ")[0]));
  expect(await releases(page)).toEqual(["jotto", "newer"]);
  await server.stop();
  await guess(page, "quoin");
  await button(page, "Coach").click();
  await expect(coachOf(page)).toContainText(/words? left/);

  const context = page.context();
  await page.close();
  // The new release takes over once the browser has seen that no tab is left.
  await expect(async () => {
    const tab = await context.newPage();
    await visit(tab, "/offline");
    const names = await releases(tab);
    await tab.close();
    expect(names).toEqual(["newer"]);
  }).toPass();
  const later = await context.newPage();
  await visit(later, address);
  await sees(later, "13 guesses left");
  site.close();
});

test("on a line that answers nothing, home still opens and a game starts", async ({ newDevice, server }) => {
  const site = await proxyFor(server);
  const page = await newDevice({ baseURL: site.url });
  await playOneOnline(page);
  site.isStalled = true;
  await startOffline(page, "Find a word");
  await guess(page, "xylem");
  await sees(page, "14 guesses left");
  site.close();
});

test("a game that was tampered with is refused, and home says so until it is removed", async ({
  page,
  server,
}) => {
  await playOneOnline(page);
  await server.stop();
  await startOffline(page, "Find a word");
  await guess(page, "xylem");
  await giveUp(page);
  await page.evaluate(() => {
    const [name, text] = Object.entries(localStorage).find(([key]) => key.includes(".device-"));
    localStorage.setItem(name, text.replaceAll("xylem", "qqqqq"));
  });
  await server.start();
  await visit(page, "/");
  await expect(alert(page)).toContainText("does not add up");
  await inspect(page, "offline-refused");
  await button(page, "Remove it").click();
  expect(await stored(page)).not.toContain("device-");
  expect(await historyOf(page)).toMatchObject([{ offline: false }]);
});

test("with storage full, a server's game plays, and a game on the device says why it cannot", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await playOneOnline(page);
  await server.stop();
  await visit(page, "/");
  await mode(page, "Find a word").click();
  await expect(alert(page)).toContainText("Its storage may be full");
});

test("a browser that saves data fetches nothing ahead, and installing is offered once, after a win", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "connection", { value: { saveData: true } });
    const offer = Object.assign(new Event("beforeinstallprompt"), {
      prompt: () => (window.wasPrompted = true),
    });
    addEventListener("DOMContentLoaded", () => dispatchEvent(offer));
  });
  await startGuessing(page);
  await giveUp(page);
  await expect(button(page, "Install")).toBeHidden();
  for (const isFirstWin of [true, false]) {
    await openGame(page, server, "ghost");
    await guess(page, "ghost");
    await expect(solved(page)).toContainText("Skill");
    await expect(button(page, "Install")).toHaveCount(isFirstWin ? 1 : 0);
    if (!isFirstWin) continue;
    await inspect(page, "install");
    await button(page, "Install").click();
    expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  }
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
