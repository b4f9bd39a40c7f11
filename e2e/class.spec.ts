import { readFileSync } from "node:fs";
import { signUp } from "./support/accounts";
import {
  currentGame,
  giveUp,
  guess,
  guessField,
  key,
  markOut,
  mode,
  solved,
  takeName,
  tapPictures,
} from "./support/playing";
import { alert, ask, button, expect, inspect, tell, test, visit } from "./support/test";

const CLUES = {
  accommodate: "To make room for",
  believe: "To think that it is true",
  café: "A place for tea and cake",
  definitely: "Without a doubt",
  environment: "All that is around us",
  friend: "Someone you like",
  island: "An island has sea all round it",
  knee: "It bends in your leg",
  necessary: "It cannot be done without",
  queue: "A line of people who wait",
  rhythm: "The beat of music",
  separate: "Apart, not joined",
  straightforward: "Simple to do",
  weird: "Very strange",
};
const WORDS = Object.keys(CLUES);
const LIST = [...Object.entries(CLUES), ["ice cream", "A cold treat"]]
  .map((row) => row.join("\t"))
  .join("\n");

const link = (page, name) => page.getByRole("link", { name, exact: true });
const playingAs = (page, name) => expect(page.getByText(`Playing as ${name}`)).toBeVisible();
const bank = (page) => page.getByRole("region", { name: "Word bank" });
const otherThan = (word) => WORDS.find((other) => other !== word);

/** Works the secret out as a pupil could, from its clue. */
async function secretByClue(page) {
  await button(page, "Show a clue").click();
  const clue = await page.locator("p", { hasText: "Clue:" }).textContent();
  return WORDS.find((word) => clue === `Clue: ${CLUES[word].replace(word, "____")}`);
}

async function handOver(page, name) {
  await Promise.all([page.waitForEvent("load"), button(page, "Not you?").click()]);
  await page.locator("body[data-ready]").waitFor();
  if (name) await takeName(page, name);
}

/** The grid as a teacher reads it: each pupil's cells by word. */
const gridOn = (page) =>
  page.getByRole("region", { name: "Pupils by words" }).evaluate((region) => {
    const [words, ...rows] = [...region.querySelectorAll("tr")].map((row) =>
      [...row.cells].map((cell) => cell.textContent),
    );
    const filled = (cells) => cells.map((text, at) => [words[at + 1], text]).filter(([, text]) => text);
    return Object.fromEntries(rows.map(([name, ...cells]) => [name, Object.fromEntries(filled(cells))]));
  });

async function openClass(page, setup = {}) {
  await signUp(page);
  const upload = await page.request.post("/api/lists/upload?name=Week 3&clues=true", { data: LIST });
  const { listId } = await upload.json();
  const made = await tell(page, "class.create", {
    name: "Oaks",
    listId,
    bank: true,
    roster: "Amy\nBen",
    ...setup,
  });
  return { ...made, listId };
}

test("a pasted list and a roster become a right grid, with three pupils on two devices", async ({
  page,
  newDevice,
}) => {
  const [tablet, laptop] = [await newDevice(), await newDevice()];
  await signUp(page);
  await visit(page, "/lists/new");
  await page.getByLabel("Or paste the words").fill(LIST);
  await button(page, "Read these words").click();
  await expect(page.getByRole("heading", { name: "14 words found" })).toBeVisible();
  await expect(page.getByText("“ice cream” (line 15)")).toBeVisible();
  await expect(page.getByText("Without it: 9 words")).toBeVisible();
  await page.getByLabel("Keep what stands beside each word").check();
  await page.getByLabel("List name").fill("Week 3");
  await inspect(page, "class-preview");
  await button(page, "Save list").click();
  await link(page, "Start a class with this list").click();
  await expect(page.getByRole("radio").first()).toHaveAccessibleName(/^Word bank/);
  await expect(page.getByRole("radio").first()).toBeChecked();
  await page.getByLabel("Class name").fill("<b>Oaks</b>");
  await page.getByLabel("Pupils’ names").fill("1. Amy\n2. Ben\n3. Zoë O’Neil");
  await button(page, "Start the class").click();
  await expect(page.getByText("3 names found.")).toBeVisible();
  await inspect(page, "class-new");
  await button(page, "Start the class").click();
  await link(page, "Show or print it").click();
  await expect(page.getByRole("img", { name: /^QR code/ })).toBeVisible();
  const code = await page.locator("[data-code]").textContent();
  await inspect(page, "class-sign");
  await page.goBack();

  // Amy misspells her first word, finds it, and begins a second.
  await visit(tablet, "/join");
  await tablet.getByLabel("Have a code?").fill(code.toLowerCase());
  await button(tablet, "Join").click();
  await expect(tablet.getByRole("heading", { name: "<b>Oaks</b>" })).toBeVisible();
  await inspect(tablet, "class-roster");
  await button(tablet, "Amy").click();
  const ready = await tapPictures(tablet);
  await inspect(tablet, "class-pictures");
  await ready.dblclick();
  await playingAs(tablet, "Amy");
  await expect(bank(tablet).getByRole("listitem")).toHaveCount(14);
  await inspect(tablet, "class-bank");
  const amys = await secretByClue(tablet);
  await guessField(tablet).fill("neccesary");
  await tablet.keyboard.press("Enter");
  await expect(alert(tablet)).toHaveText(
    "You typed “neccesary”. The bank has “necessary”. That cost no guess.",
  );
  await expect(tablet.getByText("15 guesses left")).toBeVisible();
  await inspect(tablet, "class-misspelt");
  await guess(tablet, otherThan(amys));
  await guess(tablet, amys);
  await expect(solved(tablet)).toBeVisible();
  await inspect(tablet, "class-solved");
  await button(tablet, "Next word").click();
  const amysNext = await secretByClue(tablet);
  await guess(tablet, amys);
  await Promise.all([tablet.waitForResponse("**/game.mark*"), markOut(tablet, "z")]);
  await guessField(tablet).fill("kne");

  // Ben takes the tablet, and finds nothing of hers, even with Back.
  await handOver(tablet);
  await tablet.goBack();
  await link(tablet, "Back to my class").click();
  await takeName(tablet, "Ben");
  await playingAs(tablet, "Ben");
  await expect(guessField(tablet)).toHaveValue("");
  expect(await currentGame(tablet)).toMatchObject({ turns: [], marks: {} });
  const bens = await secretByClue(tablet);
  await giveUp(tablet);

  // Amy carries on at the laptop, and Zoë then begins there.
  await visit(laptop, `/join/${code}`);
  await takeName(laptop, "Amy");
  await expect(key(laptop, "z").locator("xpath=descendant-or-self::*[@data-mark='out']")).toBeVisible();
  await guess(laptop, amysNext);
  await handOver(laptop, "Zoë");
  const zoes = await secretByClue(laptop);

  const results = {
    Amy: { [amys]: "2", [amysNext]: "2", Stars: "6" },
    Ben: { [bens]: "✕", Stars: "0" },
    "Zoë O’Neil": { [zoes]: "…", Stars: "0" },
  };
  await expect.poll(() => gridOn(page)).toEqual(results);
  await expect(page.getByRole("columnheader").filter({ hasText: /^[a-zé]+$/ })).toHaveText(WORDS);
  const toTeach = page.getByRole("table", { name: "Words to teach" }).locator("strong");
  expect((await toTeach.allTextContents()).sort()).toEqual([...new Set([bens, "necessary"])].sort());
  await expect(page.getByRole("row", { name: /^necessary neccesary/ })).toBeVisible();
  await inspect(page, "class-grid");
  await button(page, `Amy, ${amys}: solved in 2 guesses, 3 stars`).click();
  await expect(page.getByRole("dialog")).toContainText("“neccesary” for necessary");
  await expect(page.getByRole("list", { name: "Guesses" }).getByRole("listitem")).toHaveCount(2);
  await inspect(page, "class-cell");
  await page.keyboard.press("Escape");
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Download CSV").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain(
    ["Ben", ...WORDS.map((word) => (word === bens ? "missed" : ""))].join(),
  );
});

test("a pupil's screen follows the teacher, and the pupil to another device", async ({ page, newDevice }) => {
  const [tablet, laptop] = [await newDevice(), await newDevice()];
  const { id } = await openClass(page, { hideBank: true, clues: 1 });
  await visit(page, `/teach/${id}`);
  await visit(tablet, `/class/${id}`);
  await button(tablet, "My name is not here").click();
  await tablet.getByLabel("Your name").fill("Amie");
  await takeName(tablet);
  await expect(tablet.getByText("A clue comes after 1 guess.")).toBeVisible();
  await key(tablet, "k").click();
  await expect(bank(tablet).getByRole("list")).toBeHidden();
  await inspect(tablet, "class-bank-hidden");
  await guessField(tablet).fill("");
  await expect(bank(tablet).getByRole("list")).toBeVisible();

  await button(page, "Amie").click();
  await page.getByLabel("The same child as").selectOption("Amy");
  await inspect(page, "class-pupil");
  await button(page, "Merge").click();
  await button(page.getByRole("dialog").last(), "Merge").click();
  await playingAs(tablet, "Amy");

  await visit(laptop, `/class/${id}`);
  await takeName(laptop, "Amy");
  await expect(tablet.getByRole("heading", { name: "This game is not here any more" })).toBeVisible();
  await link(tablet, "Back to my class").click();
  await expect(button(tablet, "Ben")).toBeVisible();

  await button(page, "Start a race").click();
  await expect(button(laptop, "Join in")).toBeVisible();
  await inspect(laptop, "class-race-call");
  await button(laptop, "Join in").click();
  await visit(
    tablet,
    `/join/${await page.getByRole("region", { name: "How to join" }).locator("[data-code]").textContent()}`,
  );
  await takeName(tablet, "Ben");
  for (const device of [page, tablet]) await expect(device.getByText("2 players")).toBeVisible();
  await inspect(tablet, "class-race-lobby");
  await button(page, "Start the race").click();
  await expect(bank(tablet)).toBeVisible();
  await playingAs(tablet, "Ben");
  // Ben needs a long word that misses, and any may be the secret. So Amy tries the longest first.
  const { gameId } = await ask(laptop, "race.get", { raceId: page.url().split("/").at(-1) });
  const { status } = await tell(laptop, "game.guess", { gameId, turn: 0, word: "straightforward" });
  await guess(tablet, status === "solved" ? "environment" : "straightforward");
  await inspect(tablet, "class-race");
});

test("next week's list keeps the code, the roster and last week's results", async ({
  page,
  otherPage: tablet,
}) => {
  const { id, code } = await openClass(page);
  await visit(tablet, `/join/${code}`);
  await takeName(tablet, "Amy");
  await giveUp(tablet);
  const { secret } = await currentGame(tablet);

  const upload = await page.request.post("/api/lists/upload?name=Week 4", { data: "thumb" });
  await visit(page, `/lists/${(await upload.json()).listId}`);
  await page.getByRole("link", { name: /^Oaks/ }).click();
  await button(page, "Set this list").waitFor();
  await inspect(page, "class-set-list");
  await button(page, "Set this list").click();
  await button(tablet, "Next word").waitFor();
  await expect(page.getByText("Playing “Week 4”")).toBeVisible();
  await button(tablet, "Next word").click();
  await guess(tablet, "thumb");
  await expect.poll(() => gridOn(page)).toEqual({ Amy: { thumb: "1", Stars: "3" }, Ben: { Stars: "0" } });
  await page.reload();
  await page.locator("body[data-ready]").waitFor();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByLabel("Results of").selectOption({ index: 1 });
  await expect.poll(() => gridOn(page)).toEqual({ Amy: { [secret]: "✕" }, Ben: {} });

  await visit(tablet, `/join/${code}`);
  await expect(tablet.getByText("You finished the list!")).toBeVisible();
  await inspect(tablet, "class-again");
  await tell(page, "class.close", { classId: id });
  await expect(tablet.getByText("Or it has been closed")).toBeVisible();
  await visit(page, "/teach");
  await inspect(page, "classes");
});

test("words and clues are edited on the list's page, and a bank is played alone with the coach", async ({
  page,
}) => {
  const { listId } = await openClass(page);
  await visit(page, `/lists/${listId}`);
  await button(page, "knee It bends in your leg").click();
  await page.getByLabel("Word", { exact: true }).fill("Elbow");
  await page.getByLabel("Clue").fill("It bends in your arm");
  await button(page, "Save").click();
  await button(page, "Remove elbow").click();
  await button(page, "Undo").click();
  await expect(button(page, "elbow It bends in your arm")).toBeVisible();
  await page.getByLabel("Add words").fill("ice cream");
  await button(page, "Add").click();
  await expect(alert(page)).toContainText("“ice cream” is more than one word");
  await inspect(page, "list-clues");

  const { words } = (await ask(page, "list.get", { listId })).matches;
  await link(page, "Play this list").click();
  await mode(page, "Find a word").click();
  await button(page, "Coach").click();
  await expect(page.getByText("14 words left.")).toBeVisible();
  await guess(page, "straightforward");
  await inspect(page, "bank-coach");
  for (const word of words.filter((word) => word !== "straightforward"))
    if ((await currentGame(page)).status === "playing") await guess(page, word);
  await link(page, "Review").click();
  await expect(page.getByText("Tap any row to see that turn.")).toBeVisible();
  await inspect(page, "bank-review");
});

test("pupils see short names, and a new code shuts out the old one while they play on", async ({
  page,
  newDevice,
}) => {
  const { id, code } = await openClass(page, { roster: "Amy Smithson\nAmy Jones\nBen Okafor" });
  const [tablet, laptop] = [await newDevice(), await newDevice()];
  await visit(tablet, `/join/${code}`);
  await expect(tablet.getByRole("listitem").getByRole("button")).toHaveText(["Amy J", "Amy S", "Ben"]);
  expect(await tablet.content()).not.toMatch(/Smithson|Jones|Okafor/);
  await inspect(tablet, "class-short-names");
  await takeName(tablet, "Amy S");
  await playingAs(tablet, "Amy S");

  await visit(page, `/teach/${id}`);
  await button(page, "New code and link").click();
  await inspect(page, "class-renew");
  await button(page, "Make new ones").click();
  await expect(page.locator("[data-code]")).not.toHaveText(code);
  const newCode = await page.locator("[data-code]").textContent();

  await giveUp(tablet);
  await button(tablet, "Next word").click();
  await expect(guessField(tablet)).toBeAttached();
  await handOver(tablet);
  await expect(tablet.getByRole("heading", { name: "Ask your teacher" })).toBeVisible();
  await inspect(tablet, "class-old-link");

  await visit(laptop, `/class/${id}`);
  await laptop.getByLabel("Have a code?").fill(newCode);
  await button(laptop, "Join").click();
  await takeName(laptop, "Ben");
  await playingAs(laptop, "Ben");
  await handOver(laptop, "Amy J");
  await playingAs(laptop, "Amy J");
});

test("a classmate cannot take a name without its pictures, and the teacher sees and resets them", async ({
  page,
  newDevice,
}) => {
  const [tablet, laptop] = [await newDevice(), await newDevice()];
  const { id } = await openClass(page);
  // Amy came before there were pictures, and is asked for them at her device.
  await tell(tablet, "class.start", { shareId: id, name: "Amy" });
  await visit(tablet, `/class/${id}`);
  await (await tapPictures(tablet)).click();
  await expect(tablet.getByRole("dialog")).toBeHidden();
  await button(tablet, "Play as Amy").click();
  await guessField(tablet).waitFor({ state: "attached" });

  await visit(laptop, `/class/${id}`);
  await button(laptop, "Amy").click();
  await expect(laptop.getByText("Tap your two secret pictures.")).toBeVisible();
  await (await tapPictures(laptop, ["dog", "sun"])).click();
  await expect(laptop.getByRole("dialog").getByRole("alert")).toContainText("Those are not the two pictures");
  await expect(button(laptop, "Tap two pictures")).toBeDisabled();
  await inspect(laptop, "class-pictures-wrong");

  await visit(page, `/teach/${id}`);
  await button(page, "Amy").click();
  await expect(page.getByRole("dialog")).toContainText("catboat");
  await inspect(page, "class-pictures-teacher");
  await button(page, "Reset").click();
  await button(page.getByRole("dialog").last(), "Reset").click();
  await expect(tablet.getByRole("heading", { name: "This game is not here any more" })).toBeVisible();
  await (await tapPictures(laptop, ["dog", "sun"])).click();
  await playingAs(laptop, "Amy");
});
