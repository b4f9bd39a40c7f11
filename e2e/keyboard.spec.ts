import { PASSWORD } from "@jotto/harness";
import { newName, signUp } from "./support/accounts";
import { announcement, currentGame, ending, guessField, lost, mode, solved } from "./support/playing";
import { button, expect, test, visit } from "./support/test";

/** Presses Tab until the control has the focus. */
async function tabTo(control) {
  await control.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

async function press(control) {
  await tabTo(control);
  await expect(control).toBeEnabled();
  await control.page().keyboard.press("Enter");
}

async function giveUp(page) {
  await press(button(page, "Give up"));
  await press(button(page.getByRole("dialog"), "Give up"));
}

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("with the keyboard alone: guess, mark, sign up in mid-game, give up and review", async ({ page }) => {
  const { keyboard } = page;
  await visit(page, "/");
  await press(button(page, "Options for Find a word"));
  await tabTo(page.getByRole("radio", { name: "Easy" }));
  await keyboard.press("ArrowRight");
  await press(button(page, "Start"));
  await guessField(page).waitFor();
  await keyboard.type("pails\n");
  await expect(announcement(page)).toContainText("11 guesses left");
  await keyboard.type(" q ");
  await expect(button(page, "q, out")).toBeVisible();
  await keyboard.type("ruins\n");
  await expect(announcement(page)).toContainText("ruins");

  if (await link(page, "Home").isVisible()) await press(link(page, "Home"));
  await press(link(page, "Sign in"));
  await press(link(page, "Sign up"));
  await expect(page).toHaveTitle(/Sign up/);
  await tabTo(page.getByLabel("Name"));
  await keyboard.type(newName());
  await keyboard.press("Tab");
  await keyboard.type(`${PASSWORD}\n`);
  await press(button(page, "I have saved it"));

  await page.waitForURL((url) => url.pathname !== "/sign-up");
  await page.locator("body[data-ready]").waitFor();
  if (!page.url().includes("/play/")) await press(page.getByRole("link", { name: /10 guesses left/ }));
  await giveUp(page);
  await press(link(lost(page), "Review"));
  await press(button(page, "See turn 1"));
  await press(button(page, "Next turn"));
  await expect(page.getByRole("heading", { name: /Turn 2: RUINS/ })).toBeVisible();
});

test("with the keyboard alone: reply, change the reply, and play again", async ({ page }) => {
  await visit(page, "/");
  await press(mode(page, "Stump the computer"));
  await button(page, "2").waitFor();
  await page.keyboard.press("2");
  await press(page.getByRole("button", { name: /^Change your reply/ }));
  await press(button(page.getByRole("dialog"), "That’s my word"));
  await expect(ending(page, "The computer found it")).toBeVisible();

  const { id } = await currentGame(page);
  await press(button(page, "Play again"));
  await expect(page).not.toHaveURL(new RegExp(id));
});

/** These go from a game straight to another place, which a phone does by way of home. */
const WIDE = { tag: "@wide" };

async function fillIn(field, text) {
  await tabTo(field);
  await field.page().keyboard.type(text);
}

test("with the keyboard alone: the daily word, a puzzle, a duel and a race", WIDE, async ({ page }) => {
  const row = (name) => page.getByRole("main").getByRole("button", { name });
  async function guessOnce() {
    await guessField(page).waitFor();
    await page.keyboard.type("quoin\n");
    await expect(page.getByText(/^quoin, (\d in common|correct)/).first()).toBeAttached();
  }
  await visit(page, "/");
  await press(link(page, "Daily"));
  await press(button(page, "Play today’s word"));
  await guessOnce();

  await press(link(page, "Learn"));
  await press(row(/^Easy/));
  await guessOnce();
  await giveUp(page);
  await press(link(page, "Solution"));
  await press(button(page, "Next step"));
  await expect(page.getByText(/^Step \d of/)).toBeVisible();

  await press(link(page, "Together"));
  await press(page.getByRole("link", { name: /^Duel You each/ }));
  await press(row(/^Duel the computer/));
  await fillIn(page.getByLabel("Your secret word"), "fungo\n");
  await guessOnce();

  await press(link(page, "Together"));
  await press(row(/^Start a race/));
  await fillIn(page.getByLabel("Your name"), "Ann\n");
  await press(button(page, "Start the race"));
  await guessOnce();
});

test("with the keyboard alone: your own list, history and the boards", WIDE, async ({ page }) => {
  const row = (name) => page.getByRole("main").getByRole("link", { name }).first();
  await signUp(page);
  await visit(page, "/");
  await press(link(page, "Me"));
  await press(row(/^My lists/));
  await press(link(page, "Add a list"));
  await fillIn(page.getByLabel("Or paste the words"), "quoin");
  await press(button(page, "Read these words"));
  await press(button(page, "Save list"));
  await press(link(page, "Play this list"));
  await press(mode(page, "Find a word"));
  await guessField(page).waitFor();
  await page.keyboard.type("quoin\n");
  await expect(solved(page)).toBeVisible();

  await press(link(page, "Me"));
  await press(row(/^History/));
  await press(row(/quoin/i));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Review: QUOIN");

  await press(link(page, "Together"));
  await press(row(/^Leaderboard/));
  await tabTo(page.getByLabel("Leaderboard", { exact: true }));
  await page.keyboard.press("End");
  await expect(page.getByText("Signed-in players’ rated duels")).toBeVisible();
});
