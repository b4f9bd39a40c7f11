import { readFileSync } from "node:fs";
import { signUp } from "./support/accounts";
import { answerUntilOver, ending, guess, mode, optionsFor, solved, truthAbout } from "./support/playing";
import { alert, button, expect, inspect, test, visit } from "./support/test";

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

test("pasted columns are a doubt that the player settles, and accents can be ignored", async ({ page }) => {
  await signUp(page);
  await visit(page, "/lists/new");
  await page
    .getByLabel("Or paste the words")
    .fill("English\tFrench\nschool\técole\nsummer\tété\nforest\tforêt\n");
  await button(page, "Read these words").click();
  const doubt = page.getByRole("combobox");
  await doubt.selectOption(
    await doubt.getByRole("option", { name: /^[^:]*French.*école/ }).getAttribute("value"),
  );
  const sample = page.getByRole("list", { name: "Sample words" }).getByRole("listitem");
  await expect(sample).toHaveText(["école", "été", "forêt"]);
  await page.getByLabel("Ignore accents").check();
  await expect(sample).toHaveText(["ecole", "ete", "foret"]);
});
