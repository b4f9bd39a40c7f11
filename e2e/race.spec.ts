import { Client } from "@jotto/harness";
import { wordDocument } from "../packages/words/src/reader/files.test-support";
import { newName, register, signUp } from "./support/accounts";
import { guess, guessField, together } from "./support/playing";
import { alert, ask, button, expect, inspect, photograph, tell, test, visit } from "./support/test";
import { textOf, watchTraffic } from "./support/traffic";

const PROJECTOR = {
  viewport: { width: 1280, height: 720 },
  isMobile: false,
  hasTouch: false,
  colorScheme: "light",
};
const WORDS = ["quoin", "fjord", "waltz"];

const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();
const lineOf = (page, name) =>
  page.getByRole("list", { name: "Players" }).getByRole("listitem").filter({ hasText: name });

/** Tries the words that are left, and gives the one that was right. */
async function find(page, words) {
  for (const word of words) {
    const answer = page.waitForResponse("**/game.guess*");
    await guessField(page).fill(word);
    await page.keyboard.press("Enter");
    if ((await (await answer).json()).result.data.status === "solved") return word;
  }
}

async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
}

test("three rounds with a projector and three phones, through a restart", async ({
  page: ann,
  newDevice,
  server,
}) => {
  const [wall, bo, cy] = [await newDevice(PROJECTOR), await newDevice(), await newDevice()];
  await signUp(wall);
  await wall.request.post("/api/lists/upload?name=Odd words", { data: WORDS.join(" ") });
  await together(wall, "Start a race");
  await wall.getByRole("radio", { name: "I only show it" }).check();
  await wall.getByLabel("Words", { exact: true }).selectOption("Odd words");
  await wall.getByText("More options · word bank").click();
  await wall.getByLabel("Word bank").uncheck();
  await button(wall, "Open the room").dblclick();
  const code = await wall.locator("[data-code]").textContent();

  await visit(ann, "/join");
  await ann.getByLabel("Have a code?").fill("zzzzzz");
  await button(ann, "Join").click();
  await expect(alert(ann)).toContainText("No room has that code");
  await ann.getByLabel("Have a code?").fill(` ${code.toLowerCase()}`);
  await button(ann, "Join").click();
  await ann.getByLabel("Your name").fill("Ann");
  await inspect(ann, "race-join");
  await button(ann, "Join").click();
  await visit(bo, `/join/${code}`);
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Join").dblclick();
  await sees(wall, "2 players");
  await sees(ann, "2 players");
  await inspect(ann, "race-lobby");
  await photograph(wall, "wall-lobby");

  await button(wall, "Start the race").click();
  await visit(cy, `/join/${code}`);
  await cy.getByLabel("Your name").fill("Cy");
  await button(cy, "Join").click();
  await sees(cy, "You play the next round");
  const traffic = await Promise.all([bo, cy].map(watchTraffic));
  await guess(ann, "pails");
  await expect(lineOf(wall, "Ann")).toHaveText("Ann (guest) 1 guess");
  await expect(wall.getByRole("timer")).toHaveText(/^[45]:\d\d$/);
  await inspect(ann, "race-playing");
  await giveUp(bo);
  await sees(bo, "The word is shown when the round ends.");
  await visit(bo, bo.url());
  await photograph(wall, "wall-round");
  expect(textOf(traffic.flat())).not.toMatch(/quoin|fjord|waltz|pails/);
  await Promise.all([bo, cy].map((page) => page.unrouteAll({ behavior: "ignoreErrors" })));
  const first = await find(ann, WORDS);
  await expect(bo.getByRole("img", { name: first })).toBeVisible();
  await sees(wall, "Ann (guest) won the round");
  await inspect(ann, "race-break");
  await photograph(wall, "wall-break");

  await button(wall, "Start round 2").click();
  await guess(bo, "pails");
  await server.stop();
  await guessField(cy).fill("ruins");
  await cy.keyboard.press("Enter");
  await server.start();
  await expect(lineOf(wall, "Cy")).toHaveText("Cy (guest) 1 guess", { timeout: 30_000 });
  await visit(bo, bo.url());
  await expect(bo.getByRole("list", { name: "Your guesses" })).toContainText("pails");
  const second = await find(
    cy,
    WORDS.filter((word) => word !== first),
  );
  await sees(cy, "That is 1st so far.");
  await find(ann, [second]);
  await button(wall, "End the round").click();
  await button(wall, "End it").click();
  await sees(bo, "You did not find this one");

  await button(wall, "Start round 3").click();
  const third = WORDS.filter((word) => word !== first && word !== second);
  for (const page of [cy, bo, ann]) await find(page, third);
  await expect(wall.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveText([
    "Ann (guest) 1st",
    "Cy (guest) 2nd",
    "Bo (guest) 3rd",
  ]);
  await sees(ann, "You came 1st");
  await inspect(ann, "race-over");
  await photograph(wall, "wall-podium");

  await ann.getByRole("link", { name: "Review" }).click();
  await expect(ann).toHaveTitle(/Review/);
  await button(wall, "Play again").click();
  await ann.goBack();
  await sees(ann, "You are in, Ann.");
  await button(wall, "Room").click();
  await button(wall, "Remove Bo").click();
  await button(wall, "Remove").click();
  await sees(bo, "You are not in this race");
  await button(cy, "Leave").click();
  await button(cy.getByRole("dialog"), "Leave").click();
  await expect(cy.getByLabel("Your name")).toHaveValue("");
});

test("a hundred names fit on the projector, and a host who plays has a second window", async ({
  page,
  server,
}) => {
  await together(page, "Start a race");
  await page.getByLabel("Your name").fill("Ann");
  await inspect(page, "new-race");
  await button(page, "Open the room").click();
  await page.waitForURL("**/race/*");
  const [{ id: raceId, code }] = await ask(page, "race.mine");
  const names = ["Amara", "Benedict", "Chen", "Dev", "Eleni", "Farida", "Gus", "Hana", "Isabella"];
  for (const initial of "BCDFGHJKLMN")
    await Promise.all(
      names.map((name) => new Client(server).mutate("race.join", { code, name: `${name} ${initial}` })),
    );
  const wall = await page.context().newPage();
  await wall.setViewportSize(PROJECTOR.viewport);
  await visit(wall, `/race/${raceId}?projector`);
  await sees(wall, "100 players");
  await photograph(wall, "wall-full-lobby");
  await expect(lineOf(wall, "Isabella N")).toBeInViewport({ ratio: 1 });
  await tell(page, "race.start", { raceId });
  await guess(page, "pails");
  await expect(lineOf(wall, "Ann")).toHaveText("Ann (guest) 1 guess");
  await photograph(wall, "wall-full-round");
  await expect(wall.getByRole("listitem").last()).toBeInViewport({ ratio: 1 });
  await expect(wall.getByText("pails")).toBeHidden();
});

test("a teacher with no account goes from a Word file to a race on the projector", async ({
  page: pupil,
  newDevice,
}) => {
  const wall = await newDevice(PROJECTOR);
  const follow = (name) => wall.getByRole("link", { name, exact: true }).click();
  const buffer = Buffer.from(wordDocument("# Spellings, week 3", "1. believe", "2. island", "3. rhythm"));
  await visit(wall, "/");
  await follow("Together");
  await wall.getByRole("button", { name: "Start a race" }).click();
  await follow("Use your own word file");
  await follow("Sign up");
  await expect(wall).toHaveTitle(/Sign up/);
  await register(wall, newName());
  await button(wall, "I have saved it").click();
  await wall
    .getByLabel("Choose a file")
    .setInputFiles({ name: "Week 3.docx", mimeType: "application/zip", buffer });
  await sees(wall, "3 words found");
  await button(wall, "Save list").click();
  await follow("Start a race");
  await expect(wall.getByRole("radio", { name: "I only show it" })).toBeChecked();
  await photograph(wall, "wall-new-race");
  await button(wall, "Open the room").click();

  await visit(pupil, `/join/${await wall.locator("[data-code]").textContent()}`);
  await pupil.getByLabel("Your name").fill("Ann");
  await button(pupil, "Join").click();
  await sees(wall, "1 player");
  await button(wall, "Start the race").click();
  await expect(pupil.getByRole("region", { name: "Word bank" })).toContainText("rhythm");
});

test("a winner who leaves stays on the podium", async ({ page, otherPage: winner }) => {
  await signUp(page);
  const upload = await page.request.post("/api/lists/upload?name=One word", { data: "quoin" });
  const { id: raceId, code } = await tell(page, "race.create", {
    dictionaryId: (await upload.json()).listId,
    name: "Bo",
    englishGuesses: true,
  });
  await tell(winner, "race.join", { code, name: "Ann" });
  await tell(page, "race.start", { raceId });
  for (const player of [winner, page]) await visit(player, `/race/${raceId}`);
  await find(winner, ["quoin"]);
  await find(page, ["pails", "quoin"]);
  await button(winner, "Leave").click();
  await button(winner.getByRole("dialog"), "Leave").click();
  await expect(winner.getByLabel("Your name")).toHaveValue("");
  await visit(page, `/race/${raceId}`);
  await sees(page, "You came 2nd");
  await expect(page.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveText([
    "Ann (guest) 1st",
    "Bo (guest) 2nd",
  ]);
  await photograph(page, "race-winner-gone");
  await button(page, "Play again").click();
  await sees(page, "1 player");
});
