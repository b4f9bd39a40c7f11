import { gzipSync } from "node:zlib";
import { replyTo, STANDARD_RULES } from "@jotto/engine";
import { signIn, signUp } from "./support/accounts";
import { englishOn, translatorFor } from "./support/languages";
import { positionsOn } from "./support/lessons";
import { currentGame, mode } from "./support/playing";
import { alert, ask, button, expect, inspect, tell, test, visit } from "./support/test";
import { textOf, watchTraffic } from "./support/traffic";

const READERS = [
  { browser: "es-MX", taps: "pl borde cl n a canal", guesses: "perro gatos libro mundo", secret: "playa" },
  { browser: "fr-FR", taps: "in actif br v e verbe", guesses: "chien table route sucre", secret: "neige" },
  { browser: "de-AT", taps: "rn armut nl g e engel", guesses: "katze blume tisch grund", secret: "regen" },
];

const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();
const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const rows = (page) => page.locator("li .sr-only");

/** A player on a phone who reads one language. Every screen that they `read` is held to it, and to axe. */
function playerOf(page, locale) {
  const t = translatorFor(locale);
  const press = (key, values) => button(page, t(key, values)).click();
  async function read(name) {
    expect.soft(await englishOn(page, locale), name).toEqual([]);
    await inspect(page, `${locale}-${name}`);
  }
  async function type(word) {
    await page.getByRole("textbox").fill(word);
    await page.keyboard.press("Enter");
  }
  async function guess(word) {
    await type(word);
    await expect(
      rows(page)
        .filter({ hasText: new RegExp(`^${word}, `) })
        .first(),
    ).toBeAttached();
    await expect(page.getByText(t("board.wordBeingSent", { word }))).toHaveCount(0);
  }

  /** `gameNow` gives the game's view. The secret may be one of the guesses, which then ends it early. */
  async function findAWord(guesses, gameNow) {
    await mode(page, t("common.findAWord")).click();
    await type("zzzzz");
    await expect(alert(page)).toContainText(t("refusal.notInTheWordList", { word: "zzzzz" }));
    await read("refused");
    for (const word of guesses.split(" ")) {
      await guess(word);
      if ((await gameNow()).status !== "playing") return;
    }
    await press("coach.coach");
    const coach = page.getByRole("region", { name: t("coach.coach") });
    const next = coach.getByRole("button", {
      name: new RegExp(`^(${t("coach.tellMe")}|${t("coach.hint")})$`),
    });
    await expect(next).toBeEnabled();
    expect.soft(await englishOn(page, locale)).toEqual([]);
    const pointer = await coach.textContent();
    await next.click();
    await expect(coach).not.toHaveText(pointer);
    await read("coach");
    await press("common.giveUp");
    await button(page.getByRole("dialog"), t("common.giveUp")).click();
    await sees(page, t("ending.skill"));
    await read("ending");
    await page.getByRole("link", { name: t("common.review"), exact: true }).click();
    await page.waitForURL("**/review/*");
    await sees(page, t("ending.luck"));
    await read("review");
  }

  async function stump(secret, gameNow) {
    await mode(page, t("common.stumpTheComputer")).click();
    const pad = page.getByRole("group", { name: t("stump.yourReply") });
    await expect(pad).toBeVisible();
    for (let game = await gameNow(); game.status === "playing"; game = await gameNow()) {
      const { currentGuess: word, turns } = game;
      await expect(pad.locator("strong")).toHaveText(word);
      if (turns.length === 2) await read("stump");
      else expect.soft(await englishOn(page, locale)).toEqual([]);
      const { jots, correct } = replyTo(word, secret, STANDARD_RULES);
      await button(pad, correct ? t("stump.thatsMyWord") : `${jots}`).click();
      await expect.poll(async () => (await gameNow()).turns).toHaveLength(turns.length + 1);
    }
    await expect(page.getByRole("link", { name: t("common.review"), exact: true })).toBeVisible();
    await read("stump-ending");
  }

  return { t, press, read, guess, findAWord, stump };
}

for (const { browser, taps, guesses, secret } of READERS) {
  const locale = browser.slice(0, 2);

  test.describe(`a browser in ${browser}`, () => {
    test.use({ locale: browser });

    test("plays the guided game, both games with the coach, and a lesson, with no English", async ({
      page,
    }) => {
      const { t, press, read, findAWord, stump } = playerOf(page, locale);
      const firstPaint = await (await page.goto("/")).text();
      expect(firstPaint).toContain(`<html lang="${locale}"`);
      expect(firstPaint).toContain(`>${t("common.findAWord")}<`);
      await visit(page, "/learn/first-game");
      for (const [step, letters] of taps.split(" ").entries()) {
        await sees(page, t("guide.stepOf", { step: step + 1, steps: 6 }));
        await page.keyboard.type(letters);
        expect.soft(await englishOn(page, locale)).toEqual([]);
        await page.keyboard.press("Enter");
      }
      await sees(page, t("guide.thatIsAllThereIs"));
      await read("guide");
      await press("guide.playARealGame");
      await page.waitForURL("**/play/*");
      await page.setViewportSize({ width: 320, height: 568 });
      const keyboard = page.getByRole("group", { name: t("keyboard.label") });
      expect(await keyboard.evaluate((keys) => keys.scrollWidth - keys.clientWidth)).toBe(0);
      await press("board.help");
      await expect(page.getByRole("dialog")).toContainText(secret.toUpperCase());
      await read("help");

      await visit(page, "/");
      await read("home");
      await findAWord(guesses, () => currentGame(page));
      await visit(page, "/");
      await stump(secret, () => currentGame(page));

      await visit(page, "/learn/compare");
      await press("guide.showMe");
      await sees(page, (await positionsOn(page, locale))[0].turns[0].word);
      await read("lesson");
      for (const path of [
        "daily",
        "learn",
        "friends",
        "me",
        "history",
        "leaderboard",
        "settings",
        "sign-up",
      ]) {
        await visit(page, `/${path}`);
        expect.soft(await englishOn(page, locale), path).toEqual([]);
      }
    });
  });

  test(`a class in ${locale} is in that language on an English tablet, to the end of its list`, async ({
    page: teacher,
    otherPage: tablet,
  }) => {
    await signUp(teacher);
    const [first, second] = guesses.split(" ");
    const upload = await teacher.request.post("/api/lists/upload?name=L1", { data: `${first}\n${second}` });
    const { listId } = await upload.json();
    const settings = { name: "3B", listId, bank: true, roster: "Lina", locale };
    const { id } = await tell(teacher, "class.create", settings);
    const { code } = await ask(teacher, "class.grid", { classId: id });

    const { t, press, read, guess } = playerOf(tablet, locale);
    await visit(tablet, "/join");
    await tablet.getByRole("textbox").fill(code);
    await tablet.keyboard.press("Enter");
    await sees(tablet, t("joinClass.tapYourName"));
    await expect(tablet.locator(`html[lang=${locale}] body[data-ready]`)).toBeAttached();
    await read("class");
    await button(tablet, "Lina").click();
    for (const picture of ["cat", "boat"]) await press(`pictures.name.${picture}`);
    await read("pictures");
    await press("pictures.theseAreMine");
    for (const done of [0, 1]) {
      await sees(tablet, t("pupil.doneOfWords", { done, count: 2 }));
      await guess(first);
      if ((await currentGame(tablet)).status === "playing") await guess(second);
      await sees(tablet, t("pupil.doneOfWords", { done: done + 1, count: 2 }));
      if (done === 0) await read("pupil-ending");
      if (done === 0) await press("game.nextWord");
    }
    await tablet.getByRole("link", { name: t("pupil.seeAllYourStars") }).click();
    await sees(tablet, t("joinClass.youFinishedTheList"));
    await read("class-finished");

    await visit(teacher, `/teach/${id}`);
    await expect(button(teacher, "Add pupils")).toBeVisible();
  });
}

test.describe("with no server", () => {
  test.use({ locale: "en-GB", serviceWorkers: "allow" });

  test("both games and the coach are in the language that was chosen last", async ({ page, newServer }) => {
    const server = await newServer();
    const { guesses, secret } = READERS[1];
    const { t, press, read, findAWord, stump } = playerOf(page, "fr");
    const giveUpAGame = async ({ t, press }) => {
      await visit(page, server.url);
      await mode(page, t("common.findAWord")).click();
      await press("common.giveUp");
      await button(page.getByRole("dialog"), t("common.giveUp")).click();
    };
    const storedPage = () =>
      page.evaluate(async () => (await caches.match("/offline", { ignoreVary: true }))?.text());
    await giveUpAGame(playerOf(page, "en"));
    await expect.poll(storedPage).toContain('<html lang="en"');
    await visit(page, `${server.url}/settings`);
    await page.getByLabel("Read Jotto in").selectOption("Français");
    await expect(heading(page, t("common.settings"))).toBeVisible();
    await expect.poll(storedPage).toContain('<html lang="fr"');
    await giveUpAGame({ t, press });
    const storedFiles = () =>
      page.evaluate(async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(stores.map((store) => store.keys())))
          .flat()
          .map(({ url }) => url)
          .join();
      });
    await expect.poll(storedFiles).toContain("/fr.");
    await server.stop();

    const gameNow = () =>
      page.evaluate(() => {
        const id = location.pathname.split("/").at(-1);
        return JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(id))[1]).view;
      });
    await visit(page, server.url);
    await sees(page, t("common.findAWord"));
    await read("offline-home");
    await findAWord(guesses, gameNow);
    await visit(page, server.url);
    await stump(secret, gameNow);
    await visit(page, `${server.url}/daily`);
    await sees(page, t("offline.dailyNeedsConnection"));
  });
});

test("an account remembers its language, apart from that of its words, until it signs out", async ({
  page,
  otherPage: laptop,
}) => {
  const t = translatorFor("fr");
  const name = await signUp(page);
  await visit(page, "/settings");
  await page.getByLabel("Read Jotto in").selectOption("Français");
  await expect(heading(page, t("common.settings"))).toBeVisible();
  await expect(page.getByLabel(t("words.playWithWordsIn"))).toHaveValue("fr");
  await Promise.all([
    page.waitForResponse("**/account.setWordLanguage*"),
    page.getByLabel(t("words.playWithWordsIn")).selectOption("en"),
  ]);

  await visit(laptop, "/sign-in");
  await signIn(laptop, name);
  await mode(laptop, t("common.findAWord")).click();
  const { guess } = playerOf(laptop, "fr");
  await guess("ghost");
  await laptop.getByRole("textbox").fill("zzzzz");
  await laptop.keyboard.press("Enter");
  await expect(alert(laptop)).toContainText(t("refusal.notInTheWordList", { word: "zzzzz" }));
  await visit(laptop, "/account");
  await button(laptop, t("account.signOut")).click();
  await expect(laptop.getByRole("link", { name: "Sign in" }).first()).toBeVisible();
});

test("the play page is sent one language, and only its own messages", async ({ newDevice }) => {
  const page = await newDevice({ locale: "de-DE" });
  const [t, english] = ["de", "en"].map(translatorFor);
  await visit(page, "/");
  await mode(page, t("common.findAWord")).click();
  await page.waitForURL("**/play/*");
  const seen = await watchTraffic(page);
  await visit(page, page.url());
  const sent = textOf(seen);
  expect(sent.includes(t("coach.markAllThatFollows").toLowerCase())).toBe(true);
  expect(sent.includes(english("coach.markAllThatFollows").toLowerCase())).toBe(false);
  expect(sent.includes(t("joinClass.typeTheSameName").toLowerCase())).toBe(false);
  expect(sent.includes(t("problem.password-common").toLowerCase())).toBe(false);
  const kilobytes = seen
    .filter(({ headers }) => /javascript|html/.test(headers["content-type"]))
    .reduce((sum, { body }) => sum + gzipSync(body).length / 1000, 0);
  console.log(`In German, the play page and its scripts are ${kilobytes.toFixed(1)} kB gzipped.`);
  expect(kilobytes).toBeLessThanOrEqual(227);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
