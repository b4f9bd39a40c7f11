// Every form and move, over a line that cuts, stalls and doubles its request. Nothing typed may be lost, since
// it is typed only once, and each check below finds the thing done exactly once.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Client, PASSWORD } from "@jotto/harness";
import { newName, signIn, signUp } from "./support/accounts";
import { overBadLine } from "./support/bad-line";
import { playLesson } from "./support/lessons";
import {
  announcement,
  currentGame,
  guessField,
  lost,
  markOut,
  mode,
  takeEveryStep,
  tapPictures,
  together,
} from "./support/playing";
import { ask, button, expect, inspect, tell, test, visit } from "./support/test";

test.beforeEach(({ page }) => page.clock.install());

const press = (page, path, name) => overBadLine(page, path, () => button(page, name).click());
const confirm = (page, path, opener, action) =>
  overBadLine(page, path, async () => {
    await button(page, opener).click();
    await button(page.getByRole("dialog"), action).click();
  });
const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();
const countOf = async (page, query) => (await ask(page, query)).length;
const NEW_PASSWORD = "another fine mess 12";

test("every write that a page can make is in this file", () => {
  const folder = new URL("../apps/web/src/features/", import.meta.url);
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join("")
    .replace(/\s/g, "");
  const writes = new Set(source.match(/(?<=(api|trpc|\(\))\.)\w+\.\w+(?=\.mutat)/g));
  const tried = readFileSync(new URL(import.meta.url), "utf8").replace(/\s/g, "");
  // It is sent again every few seconds, and nobody waits for it.
  writes.delete("events.here");
  expect(writes.size).toBeGreaterThan(25);
  expect(
    [...writes].filter((write) => !new RegExp(`(press|confirm|overBadLine)\\(page,"${write}"`).test(tried)),
  ).toEqual([]);
});

test("signing up, out and in, and resetting a password", async ({ page }) => {
  const name = newName();
  await visit(page, "/sign-up");
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await press(page, "account.register", "Create account");
  const code = await page.getByLabel("Recovery code").textContent();
  await press(page, "account.noteCodeSaved", "I have saved it");
  await page.waitForURL("/");
  await visit(page, "/account");
  await overBadLine(page, "signout", async () => {
    if (await page.getByRole("alert").filter({ hasText: "cannot" }).count())
      await sees(page, "You are still signed in");
    await button(page, "Sign out").click();
  });
  await page.waitForURL("/");

  await visit(page, "/recover");
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Recovery code").fill(code);
  await page.getByLabel("New password").fill(NEW_PASSWORD);
  await press(page, "account.recover", "Reset password");
  await button(page, "I have saved it").click();
  await page.waitForURL("/sign-in");
  await visit(page, "/sign-in");
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(NEW_PASSWORD);
  await press(page, "credentials", "Sign in");
  await expect(page.getByRole("link", { name })).toBeVisible();
  await visit(page, "/account");
  await press(page, "account.signOutEverywhere", "Sign out everywhere");
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
});

test("the account page", async ({ page }) => {
  await signUp(page);
  await visit(page, "/account");
  const name = newName();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await press(page, "account.rename", "Rename");
  await expect(page.getByRole("link", { name })).toBeVisible();
  await overBadLine(page, "account.setOffBoards", () => page.getByLabel("Keep me off").click());
  await expect(page.getByText("Waiting for")).toBeHidden();
  await expect(page.getByLabel("Keep me off")).toBeChecked();
  await page.getByLabel("Your password").fill(PASSWORD);
  await press(page, "account.renewRecoveryCode", "Make a new code");
  await button(page, "I have saved it").click();
  await sees(page, "You have saved your code");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill(NEW_PASSWORD);
  await press(page, "account.changePassword", "Change password");
  await sees(page, "Your password is changed");
  await button(page, "Delete my account").click();
  await page.getByRole("dialog").getByLabel("Password").fill(NEW_PASSWORD);
  await press(page, "account.delete", "Delete for good");
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
});

test("the language of the words", async ({ page }) => {
  await visit(page, "/settings");
  await overBadLine(page, "account.setWordLanguage", () =>
    page.getByLabel("Play with words in").selectOption("French"),
  );
  await expect.poll(async () => (await ask(page, "account.me")).wordLanguage).toBe("fr");
});

test("the language of the interface", async ({ page }) => {
  await visit(page, "/settings");
  await overBadLine(page, "account.setLocale", () =>
    page.getByLabel("Read Jotto in").selectOption("Deutsch"),
  );
  await expect(page.getByRole("heading", { name: "Einstellungen" })).toBeVisible();
});

test("a lesson's end", async ({ page }) => {
  await visit(page, "/learn/split");
  await playLesson(page);
  await press(page, "ladder.finish", "Finish");
  await sees(page, "You have done 1 of 8 lessons.");
});

async function enter(page, word) {
  await guessField(page).fill(word);
  await page.keyboard.press("Enter");
}

test("a newcomer guesses, and plays the daily word", async ({ page }) => {
  await visit(page, "/");
  await overBadLine(page, "game.start", () => mode(page, "Find a word").click());
  await overBadLine(page, "game.guess", () => enter(page, "pails"));
  await expect(announcement(page)).toContainText("14 guesses left");
  expect(await countOf(page, "game.inProgress")).toBe(1);
  await overBadLine(page, "game.mark", () => markOut(page, "q"));
  await expect(page.getByText("Waiting for")).toBeHidden();
  expect((await currentGame(page)).marks).toMatchObject({ q: "out" });
  await button(page, "Coach").click();
  await takeEveryStep(page);
  await press(page, "game.hint", "Hint");
  await sees(page, / Try /);
  await confirm(page, "game.resign", "Give up", "Give up");
  await expect(lost(page)).toBeVisible();
  await page.getByRole("link", { name: "Review" }).click();
  await button(page, "Share this review").click();
  await press(page, "review.share", "Make a link");
  await button(page, "Withdraw the link").waitFor();
  await visit(page, "/daily");
  await press(page, "daily.start", "Play today’s word");
  await page.waitForURL("**/play/*");
  expect(await countOf(page, "game.inProgress")).toBe(1);
});

test("a puzzle", async ({ page }) => {
  await visit(page, "/learn");
  await overBadLine(page, "puzzle.start", () => page.getByRole("button", { name: /^Easy/ }).click());
  await page.waitForURL("**/play/*");
  expect(await countOf(page, "game.inProgress")).toBe(1);
});

test("the computer guesses", async ({ page }) => {
  const start = async (word) =>
    visit(
      page,
      `/play/${(await tell(page, "game.start", { mode: "computer-guesses", strategy: "random", word })).id}`,
    );
  const corrections = page.getByRole("button", { name: /^Change your reply/ });
  await start("fungo");
  await press(page, "game.score", "Score it for me");
  await expect(page.getByText("Waiting for")).toBeHidden();
  expect((await currentGame(page)).turns).toHaveLength(1);

  await start();
  await press(page, "game.reply", "2");
  await expect(corrections).toHaveCount(1);
  await corrections.click();
  await overBadLine(page, "game.correct", () => button(page.getByRole("dialog"), "0").click());
  await expect(page.getByRole("dialog")).toBeHidden();
  let game = await currentGame(page);
  expect(game.turns).toMatchObject([{ jots: 0 }]);

  while (game.status === "playing")
    game = await tell(page, "game.reply", { gameId: game.id, turn: game.turns.length, reply: 0 });
  await visit(page, page.url());
  await page.getByLabel("What was your word?").fill("radii");
  await press(page, "game.diagnose", "Check");
  await sees(page, "you said 0");
});

test("a duel", async ({ page, server }) => {
  const rival = new Client(server);
  await together(page, "Duel a friend");
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("Your secret word").fill("fungo");
  await press(page, "duel.create", "Start a duel");
  await page.waitForURL("**/duel/*");
  expect(await countOf(page, "duel.inProgress")).toBe(1);
  await press(page, "duel.callOff", "Call it off");
  await page.waitForURL("/friends");

  const { id: duelId } = await rival.mutate("duel.create", { word: "fungo", opponent: "friend" });
  await visit(page, `/duel/${duelId}`);
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("Your secret word").fill("quoin");
  await press(page, "duel.join", "Join the duel");
  await rival.mutate("duel.guess", { duelId, turn: 0, word: "pails" });
  await sees(page, "Your turn");
  await overBadLine(page, "game.guess", () => enter(page, "ruins"));
  await overBadLine(page, "game.mark", () => markOut(page, "q"));
  await expect(page.getByText("Waiting for the server")).toBeHidden();
  expect(await ask(page, "duel.get", { duelId })).toMatchObject({
    you: { turns: [{ word: "ruins" }] },
    game: { marks: { q: "out" } },
  });

  // Only this page's clock is three days on, so the claim gets through and is then refused.
  await page.clock.fastForward(73 * 3_600_000);
  await visit(page, `/duel/${duelId}`);
  await press(page, "duel.claim", "No move for 72 hours: claim the win");
  await sees(page, "You can claim the win once");
  await confirm(page, "game.resign", "Give up", "Give up");
  await button(page, "Say").click();
  await press(page, "duel.react", "Well played");
  await sees(page, "You: Well played");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByLabel("Your secret word").fill("stage");
  await press(page, "duel.rematch", "Rematch");
  await sees(page, "The duel begins here");
  expect(await countOf(page, "duel.inProgress")).toBe(1);

  await visit(page, `/duel/${duelId}`);
  await button(page, "Say").click();
  await confirm(page, "rival.block", "Block this player", "Block");
  await expect(button(page, "Say")).toBeHidden();
  await visit(page, "/settings");
  await press(page, "rival.unblock", "Unblock a guest");
  await expect(page.getByRole("heading", { name: "Blocked" })).toBeHidden();
});

test("a race", async ({ page, server }) => {
  await together(page, "Start a race");
  await page.getByLabel("Rounds").selectOption("1");
  await page.getByRole("radio", { name: "I only show it" }).check();
  await press(page, "race.create", "Open the room");
  await page.waitForURL("**/race/*");
  const [{ id: raceId, code }, ...others] = await ask(page, "race.mine");
  expect(others).toEqual([]);
  await new Client(server).mutate("race.join", { code, name: "Bo" });
  await press(page, "race.start", "Start the race");
  await confirm(page, "race.endRound", "End the round", "End it");
  await press(page, "race.again", "Play again");
  await sees(page, "Who is racing?");
  await button(page, "Room").click();
  await overBadLine(page, "race.lock", () => page.getByLabel("Lock the room").click());
  await expect(page.getByLabel("Lock the room")).toBeChecked();
  await overBadLine(page, "race.remove", async () => {
    await button(page, "Remove Bo").click();
    await button(page, "Remove").click();
  });
  await sees(page, "Nobody has joined yet.");
  await visit(page, `/join/${code}`);
  await page.getByLabel("Your name").fill("Ann");
  await press(page, "race.join", "Join");
  await sees(page, "You are in, Ann.");
  expect((await ask(page, "race.get", { raceId })).players).toHaveLength(1);
  for (const step of ["race.start", "race.endRound"]) await tell(page, step, { raceId });
  await press(page, "race.react", "So close");
  await sees(page, "You: So close");
});

test("a challenge", async ({ page, server }) => {
  await together(page, "Send a challenge");
  await page.getByLabel("Your secret word").fill("fungo");
  await press(page, "challenge.create", "Make a link");
  await page.waitForURL("**/challenge/*");
  expect(await countOf(page, "challenge.mine")).toBe(1);

  const { id } = await new Client(server).mutate("challenge.create", { word: "fungo", difficulty: "easy" });
  await visit(page, `/challenge/${id}`);
  await page.getByLabel("Your name").fill("Sam");
  await press(page, "challenge.start", "Start guessing");
  await page.waitForURL("**/play/*");
  expect(await ask(page, "game.inProgress")).toMatchObject([{ alias: "Sam" }]);
});

test("a list", async ({ page }) => {
  await signUp(page);
  await visit(page, "/lists/new");
  await page.getByLabel("Or paste the words").fill("knee wrist");
  await button(page, "Read these words").click();
  await page.getByLabel("List name").waitFor();
  await press(page, "upload", "Save list");
  await page.getByLabel("Add words").fill("island");
  await press(page, "list.edit", "Add");
  await sees(page, "Added 1 new word.");
  await page.getByLabel("List name").fill("Week 4");
  await press(page, "list.rename", "Rename");
  await sees(page, "Renamed.");
  expect((await ask(page, "list.mine")).lists).toMatchObject([{ name: "Week 4", wordCount: 3 }]);
  await button(page, "Share this list").click();
  await press(page, "list.share", "Make a link");
  await button(page, "Withdraw the link").waitFor();
  await page.keyboard.press("Escape");
  await confirm(page, "list.delete", "Delete list", "Delete");
  await sees(page, "No lists yet");
  await visit(page, "/lists/shared/ready-en-igh");
  await press(page, "list.copy", "Copy to my lists");
  await page.getByLabel("Add words").waitFor();
  expect((await ask(page, "list.mine")).lists).toHaveLength(1);
});

async function upload(page, name, data) {
  const answer = await page.request.post("/api/lists/upload", { params: { name, clues: true }, data });
  return (await answer.json()).listId;
}

test("a teacher's class", async ({ page, server }) => {
  await signUp(page);
  const nextId = await upload(page, "Week 4", "thumb");
  await visit(page, `/teach/new?list=${await upload(page, "Week 3", "knee")}`);
  await page.getByLabel("Class name").fill("Oaks");
  await press(page, "class.create", "Start the class");
  await button(page, "Add pupils").click();
  const [{ id: classId }, ...others] = await ask(page, "class.mine");
  expect(others).toEqual([]);
  await page.getByLabel("Their names").fill("Amy\nBen\nCy");
  await press(page, "class.addPupils", "Add");
  await new Client(server).mutate("class.start", { shareId: classId, name: "Amy" });
  const dialog = page.getByRole("dialog").last();

  await button(page, "Amy, knee: playing now").click();
  await page.getByLabel("Move this game to").selectOption("Ben");
  await press(page, "class.moveGame", "Move");
  await expect(dialog).toBeHidden();
  await button(page, "Ben").click();
  await dialog.getByLabel("Name").fill("Benji");
  await overBadLine(page, "class.renamePupil", () => button(dialog, "Rename").click());
  await expect(dialog).toBeHidden();
  await button(page, "Benji").click();
  await page.getByLabel("The same child as").selectOption("Cy");
  await overBadLine(page, "class.mergePupils", async () => {
    await button(page, "Merge").click();
    await button(dialog, "Merge").click();
  });
  await button(page, "Amy").click();
  await overBadLine(page, "class.resetPictures", async () => {
    await button(page, "Reset").click();
    await button(dialog, "Reset").click();
  });
  await confirm(page, "class.removePupil", "Remove from the class", "Remove");
  await expect(page.getByRole("rowheader")).toHaveText(["Cy"]);
  await expect(button(page, "Cy, knee: playing now")).toBeVisible();

  await visit(page, `/teach/${classId}?list=${nextId}`);
  await press(page, "class.setList", "Set this list");
  await expect(dialog).toBeHidden();
  await page.getByLabel("Results of").selectOption({ index: 1 });
  await confirm(page, "class.deleteWeek", "Delete these results", "Delete");
  await page.waitForURL(`/teach/${classId}`);
  await press(page, "class.race", "Start a race");
  await page.waitForURL("**/race/*");
  expect(await countOf(page, "race.mine")).toBe(1);

  await visit(page, `/teach/${classId}`);
  await page.getByLabel("Class name").fill("Elms");
  await press(page, "class.rename", "Rename");
  await expect(page.getByRole("heading", { name: "Elms" })).toBeVisible();
  await confirm(page, "class.renewLink", "New code and link", "Make new ones");
  await sees(page, `The class code is now ${(await ask(page, "class.grid", { classId })).code}.`);
  await confirm(page, "class.close", "Close class", "Close it");
  await sees(page, "This class is closed");
  await confirm(page, "class.delete", "Delete class", "Delete");
  await page.waitForURL("/teach");
  expect(await countOf(page, "class.mine")).toBe(0);
});

test("a pupil", async ({ page, otherPage: teacher }) => {
  await signUp(teacher);
  const listId = await upload(teacher, "Week 3", "Word,Clue\nknee,Part of a leg\nwrist,Part of an arm");
  const { id: classId } = await tell(teacher, "class.create", { name: "Oaks", listId });
  await visit(page, `/class/${classId}`);
  await page.getByLabel("Your name").fill("Amy");
  await button(page, "Start guessing").click();
  await tapPictures(page);
  await press(page, "class.start", "These are my pictures");
  await press(page, "game.clue", "Show a clue");
  await sees(page, "Part of a");
  const { id: raceId } = await tell(teacher, "class.race", { classId });
  await press(page, "class.joinRace", "Join in");
  await sees(page, "You are in, Amy.");
  expect((await ask(teacher, "race.get", { raceId })).players).toHaveLength(1);
  await press(page, "class.leave", "Not you?");
  await expect(page.getByLabel("Your name")).toHaveValue("");
  expect((await ask(teacher, "class.grid", { classId })).pupils).toMatchObject([
    { name: "Amy", cells: expect.arrayContaining(["playing"]) },
  ]);

  const game = await tell(page, "class.start", { shareId: classId, name: "Ben" });
  await visit(page, `/play/${game.id}`);
  await tapPictures(page);
  await press(page, "class.choosePictures", "These are my pictures");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("an admin, who was made one while the server ran", async ({ page, otherPage, server }) => {
  const [name, rude] = [await signUp(page), await signUp(otherPage)];
  expect((await page.request.get("/admin")).status()).toBe(404);
  const jotto = fileURLToPath(new URL("../apps/cli/dist/jotto.js", import.meta.url));
  execFileSync(process.execPath, [jotto, "user", "admin", name], { env: { JOTTO_DATA_DIR: server.folder } });
  const { id } = await tell(otherPage, "challenge.create", { word: "fungo", difficulty: "easy" });
  await tell(otherPage, "duel.create", { word: "fungo", opponent: "friend", open: true });
  await visit(page, "/account");
  await page.getByRole("link", { name: "Admin" }).click();
  await page.getByLabel("Link or code").fill(`${server.url}/challenge/${id}`);
  await confirm(page, "admin.withdraw", "Withdraw it", "Withdraw");
  await sees(page, `You withdrew a challenge by ${rude}.`);
  await page.getByLabel("All or part of a name").fill(rude.slice(2));
  await button(page, "Find").click();
  await button(page, rude).waitFor();
  await inspect(page, "admin");

  await button(page, rude).click();
  const [dialog, polite] = [page.getByRole("dialog").last(), newName()];
  await dialog.getByLabel("Name").fill(polite);
  await press(page, "admin.rename", "Rename");
  await press(page, "admin.change", "Hide from the boards");
  await sees(page, "Hidden from the boards.");
  await button(page, "Recovery code").click();
  await button(page, "Make it").click();
  await expect(page.getByLabel("New recovery code")).toHaveText(/^\w{5}-/);
  await inspect(page, "admin-player");
  await button(dialog, "Withdraw").click();
  await button(dialog, "Withdraw").click();
  await sees(page, "They have no open links.");
  await button(page, "Ban").click();
  await button(dialog, "Ban").click();
  await sees(page, "Banned.");
  const { actions } = await ask(page, "admin.overview");
  expect(actions.map(({ action }) => action).join()).toBe(
    "ban,withdraw,recovery-code,hide,rename,withdraw,admin",
  );

  await visit(otherPage, "/sign-in");
  await signIn(otherPage, polite);
  await sees(otherPage, "has banned this account");
});
