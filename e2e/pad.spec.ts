import { MISSES } from "@jotto/harness";
import { signUp } from "./support/accounts";
import {
  coachOf,
  currentGame,
  guess,
  guessField,
  key,
  openGame,
  solved,
  takeEveryStep,
} from "./support/playing";
import { button, expect, inspect, tell, test, visit } from "./support/test";

const row = (page, word) =>
  page
    .getByRole("list", { name: "Your guesses" })
    .getByRole("listitem")
    .filter({ hasText: `${word}, ` });
const tile = (page, word, letter) => row(page, word).getByText(letter.toUpperCase(), { exact: true }).first();
const heard = (page) => page.getByRole("status", { name: "Marks" });
const rack = (page) => page.getByRole("group", { name: "Rack" }).getByRole("button");

async function tap(page, word, ...letters) {
  for (const letter of letters) await tile(page, word, letter).click();
}

test("tiles are large, in one column, through the seventh guess, and tools wait until they have a use", async ({
  page,
  server,
}) => {
  await openGame(page, server, "quart", ["trial"]);
  await expect(row(page, "trial")).not.toContainText(/found|to find/);
  for (const tool of ["Undo", "Suppose", "Shuffle"]) await expect(button(page, tool)).toBeHidden();
  for (const word of MISSES.slice(0, 6)) await guess(page, word);
  const rows = await page.getByRole("list", { name: "Your guesses" }).getByRole("listitem").all();
  const boxes = await Promise.all(rows.map((row) => row.locator(".tile").first().boundingBox()));
  expect([boxes.length, new Set(boxes.map(({ x }) => x)).size]).toEqual([8, 1]);
  expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(36);

  const before = await tile(page, "trial", "t").boundingBox();
  await tap(page, "trial", "t", "t");
  await expect(button(page, "Undo")).toBeVisible();
  expect(await tile(page, "trial", "t").boundingBox(), "nothing moves under a finger").toEqual(before);
});

test("a whole game is in view with the keyboard, and its letters are easy to tap", async ({
  page,
  server,
}) => {
  await openGame(page, server, "quart", MISSES.slice(0, 14));
  await button(page, "Suppose").click();
  await inspect(page, "pad-full");
  const rows = await page.getByRole("list", { name: "Your guesses" }).getByRole("listitem").all();
  expect(rows).toHaveLength(15);
  for (const part of [...rows, button(page, "Enter")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  const { width, height } = await tile(page, "pails", "p").locator("..").boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
});

test("by touch: a 0 strikes, rows count and clash, a score marks the rest, and the rack solves", async ({
  page,
  server,
}) => {
  await openGame(page, server, "glass", ["fruit", "trial", "brass", "grief"]);
  await expect(key(page, "f")).toHaveAttribute("data-mark", "out");
  await tap(page, "trial", "t");
  await expect(heard(page)).toHaveText("FRUIT scored 0, so T is out.");
  await expect(row(page, "trial")).toContainText("2 to find");
  await page.getByRole("button", { name: /^Mark the rest of TRIAL/ }).click();
  await expect(row(page, "brass")).toContainText("1 of 3 found");

  await tap(page, "grief", "g", "e");
  await expect(row(page, "grief")).toContainText("Too many out");
  await expect(heard(page)).toHaveText("Marked E out. GRIEF scored 1, but too few letters are left.");
  await inspect(page, "pad-clash");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(key(page, "g")).not.toHaveAttribute("data-mark");
  await button(page, "Redo").click();
  await key(page, "g").click({ delay: 600 });
  await expect(key(page, "g")).toHaveAttribute("data-mark", "in");
  await expect(guessField(page)).toHaveValue("");

  await tap(page, "brass", "s", "s");
  await button(page, "Only once").click();
  await expect(row(page, "brass").locator("[data-mark=out]")).toHaveText([..."RS"]);
  await button(page, "Twice").click();
  await expect(row(page, "brass")).toContainText("3 of 3 found");
  await expect(rack(page)).toHaveText([..."AGLSS"]);
  await inspect(page, "pad-rack");
  await expect
    .poll(async () => (await currentGame(page)).marks)
    .toEqual({ a: "in", l: "in", g: "in", s: "twice" });
  for (const at of [0, 1, 1, 2]) await rack(page).nth(at).click();
  await button(page, "Use").click();
  await button(page, "Enter").click();
  await expect(solved(page)).toContainText(/\w+ \w+ \w+\.\s*You/);
  await expect(row(page, "trial").locator("[data-scores]")).toHaveText([..."AL"]);
  await inspect(page, "pad-won");
});

test("by keyboard: suppositions break rows, outlive a reload, and are kept or discarded together", async ({
  page,
  server,
}) => {
  const gameId = await openGame(page, server, "glass", ["trial", "smile", "sassy"]);
  await tell(page, "game.mark", { gameId, marks: { z: "maybe" } });
  const type = (keys) => page.keyboard.type(keys);
  await type("[ ttrrii");
  await expect(key(page, "t")).toHaveAttribute("data-supposed");
  await expect(heard(page)).toContainText("TRIAL scored 2, but 3 are marked in.");
  await inspect(page, "pad-suppose");
  await visit(page, page.url());
  await expect(page.getByText("2 rows break")).toBeVisible();
  await expect(key(page, "z")).toHaveAttribute("data-mark", "maybe");
  await type("[");
  await expect(key(page, "t")).not.toHaveAttribute("data-mark");
  await page.keyboard.press("Control+z");
  await expect(key(page, "t")).toHaveAttribute("data-supposed");
  await page.keyboard.press("Control+y");

  await type("[ aall=ss2]");
  await expect
    .poll(async () => (await currentGame(page)).marks)
    .toEqual({ z: "maybe", a: "in", l: "in", t: "out", r: "out", i: "out", s: "twice" });
  await type(",.");
  await expect(guessField(page)).toHaveValue(/^(?!alss)[als]{4}$/);
  await type("?");
  await expect(page.getByRole("dialog")).toContainText("Shuffle the rack");
});

test("a mark is drawn before the frame that follows its tap", async ({ page, server }) => {
  await openGame(page, server, "glass", ["trial"]);
  const drawn = await tile(page, "trial", "t").evaluate(
    (tile) =>
      new Promise((resolve) => {
        tile.click();
        requestAnimationFrame(() => resolve(tile.dataset.mark));
      }),
  );
  expect(drawn).toBe("out");
});

test("a mark does not blink as it is saved", async ({ page, server }) => {
  await openGame(page, server, "glass", ["trial"]);
  await key(page, "t").evaluate((key) => {
    window.changes = 0;
    new MutationObserver((seen) => (window.changes += seen.length)).observe(key, {
      attributeFilter: ["data-mark"],
    });
  });
  await tap(page, "trial", "t");
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("unsent")));
  expect(await page.evaluate(() => window.changes)).toBe(1);
});

/** A list of one word gives a coach, and a secret that the test knows. */
async function openCoachedGame(page, secret, guesses) {
  await signUp(page);
  const { listId } = await (await page.request.post("/api/lists/upload?name=One", { data: secret })).json();
  const { id } = await tell(page, "game.start", {
    mode: "player-guesses",
    difficulty: "easy",
    dictionaryId: listId,
  });
  await visit(page, `/play/${id}`);
  for (const word of guesses) await guess(page, word);
}

test("the coach's one button points, explains, marks, marks all that follows, and then hints", async ({
  page,
}) => {
  await openCoachedGame(page, "glass", ["fruit", "trial", "grief", "grift", "brass", "slate"]);
  await page.keyboard.type("!");
  const coach = coachOf(page);
  await expect(coach).toContainText("1 word left. Look at GRIFT.");
  await expect(page.locator("li[data-lit]")).toHaveText([/^grift/]);
  await expect(coach.getByRole("button")).toHaveCount(1);
  await button(coach, "Tell me").click();
  await expect(coach).toContainText(/GRIFT scored 1.* G is in/);
  await expect(key(page, "g")).not.toHaveAttribute("data-mark");
  await expect(page.locator("li[data-lit]")).toBeInViewport({ ratio: 0.99 });
  await inspect(page, "coach");
  await button(coach, "Mark it").click();
  await expect(rack(page)).toHaveText(["G"]);
  await button(coach, "Mark it").click();
  await button(coach, "Mark all that follows").click();
  await button(coach, "Hint").click();
  await expect(coach).toContainText("Try a word that starts with GL.");
  await expect(button(page, "Enter")).toBeInViewport();
});

test("the coach tells proved from supposed, and leaves no wrong mark that breaks a row", async ({ page }) => {
  await openCoachedGame(page, "chest", ["stare", "cloud", "pinky"]);
  await page.keyboard.type(" sstteeccvv !");
  await expect(coachOf(page)).toContainText("The scores do not prove your marks on C, E, S, T and V.");
  await guess(page, "techs");
  await page.keyboard.type(" sss2 ");
  await expect(row(page, "techs")).toContainText("No room");
  await takeEveryStep(page);
  await expect(coachOf(page)).toContainText("You have every letter.");
  await expect(rack(page)).toHaveText([..."CEHST"]);
});
