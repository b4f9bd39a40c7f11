import { signUp } from "./support/accounts";
import { currentGame, giveUp, guess, guessField, solved, takeName } from "./support/playing";
import { alert, ask, button, expect, inspect, tell, test, visit } from "./support/test";

const EXPORT = [
  "UPN\tLegal Surname\tForename\tDOB\tEmail",
  "X800100\tOkafor\tBen\t04/03/2019\tben@school.test",
  "X800101\tO’Neil\tZoë\t11/07/2019\tzoe@school.test",
  "X800102\tSmithson\tAmy\t23/01/2019\tamy@school.test",
].join("\r\n");

const link = (page, name) => page.getByRole("link", { name, exact: true });

const paste = (field, text) =>
  field.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

async function secretByClue(page, entries) {
  await button(page, "Show a clue").click();
  const shown = await page.locator("p", { hasText: "Clue:" }).textContent();
  return entries.find(({ clue }) => shown === `Clue: ${clue}`).word;
}

test("a teacher with no file and a pasted school export gets to a finished lesson", async ({
  page,
  otherPage: tablet,
}) => {
  await visit(page, "/teach");
  await link(page, "See the ready lists").click();
  await page.waitForURL("**/lists/ready");
  await inspect(page, "ready-lists");
  await page.getByRole("link", { name: /^Short vowels/ }).click();
  await page.waitForURL("**/lists/shared/*");
  await inspect(page, "ready-list");
  const { entries } = await ask(page, "list.shared", { shareId: page.url().split("/").at(-1) });
  await button(page, "Try it").click();
  await guess(page, await secretByClue(page, entries));
  await expect(solved(page)).toBeVisible();

  await signUp(page);
  await visit(page, "/lists/shared/ready-en-short-vowels");
  await link(page, "Start a class with this list").click();
  await page.getByLabel("Class name").fill("Oaks");
  await paste(page.getByLabel("Pupils’ names"), EXPORT);
  await expect(page.getByLabel("Pupils’ names")).toHaveValue("Ben Okafor\nZoë O’Neil\nAmy Smithson");
  await inspect(page, "lesson-roster");
  await button(page, "Start the class").click();
  const code = await page.locator("[data-code]").textContent();
  await button(page, "Add pupils").click();
  const buffer = Buffer.from("Nachname;Vorname\nMüller;Jörg\nOkafor;Ben", "latin1");
  await page.getByLabel("From a file").setInputFiles({ name: "new.csv", mimeType: "text/csv", buffer });
  await expect(page.getByLabel("Their names")).toHaveValue("Jörg Müller\nBen Okafor");
  await button(page, "Add").click();
  await expect(page.getByText("Added 1 pupil. Ben Okafor is in the class already.")).toBeVisible();
  await inspect(page, "lesson-repeat");
  await page.keyboard.press("Escape");

  await visit(tablet, `/join/${code}`);
  await takeName(tablet, "Amy");
  await expect(tablet.getByText("0 of 12 words")).toBeVisible();
  await inspect(tablet, "lesson-goal");
  const { three, two } = (await currentGame(tablet)).stars;
  for (const [done, misses] of [two, three, ...Array(10).fill(0)].entries()) {
    const secret = await secretByClue(tablet, entries);
    for (const { word } of entries.filter(({ word }) => word !== secret).slice(0, misses))
      await guess(tablet, word);
    const stars = ["1 star", "2 stars"][done] ?? "3 stars";
    await expect(tablet.locator("[data-goal]").getByRole("img")).toHaveAccessibleName(stars);
    await guess(tablet, secret);
    await expect(solved(tablet).getByRole("img", { name: stars })).toBeVisible();
    await expect(tablet.getByText(`${done + 1} of 12 words`)).toBeVisible();
    if (done === 1) await inspect(tablet, "lesson-stars");
    if (done < 11) await button(tablet, "Next word").click();
  }
  await link(tablet, "See all your stars").click();
  await expect(tablet.getByRole("region", { name: "Your stars" })).toContainText("33 of 36 stars");
  await inspect(tablet, "lesson-finished");
  await button(tablet, "Practise as Amy").click();
  await expect(tablet.getByText("Practice", { exact: true })).toBeVisible();
  await giveUp(tablet);
  await expect(button(tablet, "Practise another")).toBeVisible();

  await expect(
    page
      .getByRole("row", { name: /^Amy Smithson/ })
      .getByRole("cell")
      .last(),
  ).toHaveText("33");
  await inspect(page, "lesson-grid");
  await button(page, "Close class").click();
  await button(page, "Close it").click();
  await expect(alert(tablet)).toContainText("Your teacher has closed this class");
});

test("with no bank, a misspelling that is too long reaches the teacher whole", async ({
  page,
  otherPage: tablet,
}) => {
  await signUp(page);
  const { listId } = await (await page.request.post("/api/lists/upload?name=W", { data: "which" })).json();
  const { id } = await tell(page, "class.create", {
    name: "Oaks",
    listId,
    englishGuesses: true,
    roster: "Amy",
  });
  await visit(tablet, `/class/${id}`);
  await takeName(tablet, "Amy");
  await guessField(tablet).fill("whitch");
  await tablet.keyboard.press("Enter");
  await expect(alert(tablet)).toContainText("5 letters");
  await inspect(tablet, "lesson-too-long");
  await visit(page, `/teach/${id}`);
  await expect(page.getByRole("row", { name: /^which whitch/ })).toBeVisible();
});

test("a guest opens a race on a ready list in another language", async ({ page }) => {
  const [{ id, name }] = await ask(page, "list.starters", { language: "fr" });
  await visit(page, `/lists/shared/${id}`);
  await link(page, "Start a race").click();
  await button(page, "Open the room").click();
  await page.waitForURL("**/race/*");
  await expect(page.getByText(name)).toBeVisible();
});
