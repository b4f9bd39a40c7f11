import { signUp } from "./support/accounts";
import { currentGame, ending, mode, optionsFor } from "./support/playing";
import { button, expect, inspect, test, visit } from "./support/test";

test("drain and radii: the miscount is named, and one click puts it right", async ({ page }) => {
  await signUp(page);
  const upload = await page.request.post("/api/lists/upload?name=Two", { data: "drain\nradii\n" });
  const { listId } = await upload.json();
  // The opener is one of the two, by chance.
  await expect(async () => {
    await visit(page, `/?list=${listId}`);
    await mode(page, "Stump the computer").click();
    await page.waitForURL("**/play/*");
    expect((await currentGame(page)).currentGuess).toBe("drain");
  }).toPass({ intervals: [0] });

  await button(page, "3").click();
  const dialog = ending(page, "No word fits");
  await dialog.getByLabel("What was your word?").fill("zesty");
  await button(dialog, "Check").click();
  await expect(dialog).toContainText("“zesty” is not in the computer’s list");
  await inspect(page, "unknown-word");
  await button(dialog, "Add").click();
  await expect(dialog).toContainText("Added.");

  await dialog.getByLabel("What was your word?").fill("radii");
  await button(dialog, "Check").click();
  await expect(dialog).toContainText("drain and radii share 4 letters; you said 3");
  await inspect(page, "miscount");
  await button(dialog, "Correct it and continue").click();
  await expect(page.getByRole("group", { name: "Your reply" })).toContainText("radii");
  await button(page, "That’s my word").click();
  await expect(ending(page, "The computer found it")).toBeVisible();
});

test("an earlier reply is changed, and the computer shows its reasoning", async ({ page }) => {
  await visit(page, "/");
  await mode(page, "Stump the computer").click();
  await button(page, "2").click();
  await page.getByRole("button", { name: /^Change your reply/ }).click();
  await inspect(page, "change-reply");
  await button(page.getByRole("dialog"), "0").click();
  const [{ word }] = (await currentGame(page)).turns;
  await expect(page.getByText(new RegExp(`${word.toUpperCase()} scored 0, so .* are out`))).toBeVisible();
  await button(page, "1").click();
  await expect(page.getByRole("button", { name: /^Change your reply/ })).toHaveCount(2);
  await inspect(page, "reasoning");
});

test("a word typed at the start is scored for the player", async ({ page }) => {
  await visit(page, "/");
  await optionsFor(page, "Stump the computer");
  await page.getByLabel("Your word").fill("fungo");
  await inspect(page, "options-computer");
  await button(page, "Start").click();
  await page.waitForURL("**/play/*");
  while ((await currentGame(page)).status === "playing") {
    await Promise.all([page.waitForResponse("**/game.score*"), button(page, "Score it for me").click()]);
  }
  await expect(page.getByRole("main").getByRole("img", { name: "fungo" })).toBeVisible();
  await page.keyboard.press("Escape");
  await inspect(page, "scored");
});
