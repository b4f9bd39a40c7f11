import { readFileSync } from "node:fs";
import { signUp } from "./support/accounts";
import { answerUntilOver, ending, guess, mode, optionsFor, solved, truthAbout } from "./support/playing";
import { alert, ask, button, expect, inspect, test, visit } from "./support/test";

const NAME = "<b>Año</b> =1+1";

const pick = (page, name, buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer });

test("a list is uploaded, played both ways, edited, downloaded and deleted", async ({ page }) => {
  await signUp(page);
  await visit(page, "/lists");
  await inspect(page, "lists-empty");
  await page.getByRole("link", { name: "Add a list" }).click();
  await pick(page, "words.pdf", Buffer.from("%PDF-1.7\n"));
  await expect(alert(page)).toContainText("PDF");
  await inspect(page, "list-new");

  await pick(
    page,
    "week.csv",
    Buffer.from("word;count\r\nSEÑOR;1\r\nniño;2\r\nperro;3\r\nsueño;4\r\nel;5\r\n", "latin1"),
  );
  await expect(page.getByRole("heading", { name: "4 words found" })).toBeVisible();
  await expect(page.getByText("“el” (line 6)")).toBeVisible();
  await inspect(page, "list-preview");
  await page.getByLabel("List name").fill(NAME);
  await button(page, "Save list").click();
  await expect(page.getByRole("heading", { name: NAME })).toBeVisible();
  const address = page.url();

  await page.getByRole("link", { name: "Play this list" }).click();
  await expect(mode(page, "Find a word")).toContainText(NAME);
  await (await optionsFor(page, "Find a word")).getByLabel("Word bank").uncheck();
  await page.getByLabel("Word length").selectOption("4");
  await inspect(page, "home-list");
  await button(page, "Start").click();
  await expect(button(page, "ñ")).toBeVisible();
  await inspect(page, "play-list");
  await guess(page, "niño");
  await expect(solved(page)).toBeVisible();

  await page.goBack();
  await mode(page, "Stump the computer").click();
  await answerUntilOver(page, truthAbout("sueño"));
  await expect(ending(page, "The computer found it")).toBeVisible();

  await visit(page, address);
  await button(page, "Remove perro").click();
  await expect(button(page, "Undo")).toBeVisible();
  await page.getByLabel("Add words").fill("Gato, mesa");
  await button(page, "Add").click();
  await expect(button(page, "Remove gato")).toBeVisible();
  await inspect(page, "list");
  await page.getByLabel("Search").fill("ño");
  await expect(page.getByRole("listitem")).toHaveText(["señor", "niño", "sueño"]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe("gato\nmesa\nniño\nseñor\nsueño\n");

  await button(page, "Delete list").click();
  await button(page, "Delete").click();
  await expect(page.getByText("No lists yet")).toBeVisible();
});

test("a change shows even when it overtakes the page's first read", async ({ page }) => {
  await signUp(page);
  const upload = await page.request.post("/api/lists/upload?name=Two", { data: "drain radii" });
  const held = new Promise((resolve) => void page.route("**/list.get*", resolve, { times: 1 }));
  await visit(page, `/lists/${(await upload.json()).listId}`);
  const route = await held;
  const response = await route.fetch();
  await Promise.all([page.waitForResponse("**/list.edit*"), button(page, "Remove radii").click()]);
  await route.fulfill({ response });
  await expect(page.getByText("1 word shown.")).toBeVisible();
});

const lit = (page) => page.getByRole("button", { pressed: true });
const found = (page, count) => expect(page.getByRole("heading", { name: `${count} found` })).toBeVisible();

async function paste(page, text) {
  await signUp(page);
  await visit(page, "/lists/new");
  await page.getByLabel("Or paste the words").fill(text);
  await button(page, "Read these words").click();
}

test("a table is shown as it is, and a tap takes or drops a column or a word", async ({ page }) => {
  await paste(page, "English\tFrench\nschool\técole\nsummer\tété\nforest\tforêt\n");
  await expect(page.getByText(/^Another part could be the words too/)).toBeVisible();
  await expect(lit(page)).toHaveText(["school", "summer", "forest"]);
  await inspect(page, "list-table");
  await page.getByRole("checkbox", { name: /^Take .*English/ }).uncheck();
  await found(page, "0 words");
  await page.getByRole("checkbox", { name: /^Take .*French/ }).check();
  await found(page, "3 words");
  await page.getByLabel("Ignore accents").check();
  await expect(button(page, "Save list")).toBeEnabled();
  await button(page, "été").click();
  await found(page, "2 words");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(lit(page)).toHaveText(["école", "forest", "forêt"]);
  await button(page, "Save list").click();
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText(["ecole", "forest", "foret"]);
});

test("a document is shown as lines, and a tap takes a kind of line", async ({ page }) => {
  await paste(
    page,
    "# Our words for this term\n\n## Animals\n\n- otter\n- badger\n- heron\n\nLearn these by Friday, please.\n\n## Trees\n\n- alder\n- willow\n- rowan\n",
  );
  await found(page, "6 words");
  await inspect(page, "list-lines");
  await page.getByRole("checkbox", { name: /Animals, Trees/ }).check();
  await found(page, "8 words");
  await expect(lit(page).first()).toHaveText("Animals");
});

test("one of several tables is dropped whole, and taken again", async ({ page }) => {
  const table = (title, ...words) =>
    `## ${title}\n\n| Word | Note |\n|---|---|\n${words.map((word) => `| ${word} | a hard one |\n`).join("")}\n`;
  await paste(page, table("Week 1", "otter", "badger", "heron") + table("Week 2", "alder", "willow"));
  await found(page, "5 words");
  await inspect(page, "list-sheets");
  const second = page.getByRole("checkbox", { name: /^(Week|Table) 2$/ });
  await second.uncheck();
  await found(page, "3 words");
  await second.check();
  await found(page, "5 words");
});

test("a list goes to a colleague by a link, which is then withdrawn", async ({
  page,
  otherPage: colleague,
}) => {
  await paste(page, "environment\nnecessary");
  await button(page, "Save list").click();
  await button(page, "Share this list").click();
  await button(page, "Make a link").click();
  const link = await page.getByLabel("Link to this list").inputValue();
  await inspect(page, "list-share");
  await visit(colleague, link);
  await expect(colleague.getByRole("link", { name: "Sign in to copy it" })).toBeVisible();
  await signUp(colleague);
  await visit(colleague, link);
  await inspect(colleague, "list-shared");
  await button(colleague, "Copy to my lists").dblclick();
  await colleague.getByRole("link", { name: "Play this list" }).click();
  expect((await ask(colleague, "list.mine")).lists).toHaveLength(1);
  // Its words are all too long for any game but the bank's.
  await expect(mode(colleague, "Find a word")).toContainText("word bank");
  await expect(mode(colleague, "Stump the computer")).not.toContainText("My words");
  await expect((await optionsFor(colleague, "Find a word")).getByLabel("Word bank")).toBeHidden();

  await button(page, "Withdraw the link").click();
  await button(page, "Make a link").waitFor();
  await visit(colleague, link);
  await expect(colleague.getByText("This list is no longer shared")).toBeVisible();
});
