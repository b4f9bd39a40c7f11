import { Client } from "@jotto/harness";
import { newName, register } from "./support/accounts";
import { giveUp, takeName } from "./support/playing";
import { button, expect, inspect, test, visit } from "./support/test";

const SPELLINGS = `island rhythm knee wrist guard answer castle column doubt ghost
  honest muscle receipt scissors sword thumb whistle wreck yacht autumn`.split(/\s+/);

// A browser trusts 127.0.0.1 as it does HTTPS. Under another name, the same server is a school's plain HTTP.
test.use({
  launchOptions: [
    { executablePath: process.env.JOTTO_BROWSER, args: ["--host-resolver-rules=MAP school.test 127.0.0.1"] },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(`http://school.test:${server.port}`),
});

test("over plain HTTP, a teacher goes from a spreadsheet to a link to a table of results", async ({
  page,
  otherPage: pupil,
}) => {
  await visit(page, "/learn");
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
  await page.getByRole("link", { name: "For teachers" }).click();
  await page.getByRole("link", { name: "Sign in to start a class" }).click();
  await page.getByRole("link", { name: "Sign up" }).click();
  await expect(page).toHaveTitle(/Sign up/);
  await register(page, newName());
  await button(page, "I have saved it").click();
  await page.getByRole("link", { name: "Add a list of your own" }).click();
  await page.waitForURL("**/lists/new");
  await page.locator("body[data-ready]").waitFor();

  const rows = ["No.,Word,Notes", ...SPELLINGS.map((word, index) => `${index + 1},${word},a silent letter`)];
  const file = { name: "Week 3.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\r\n")) };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(page.getByRole("heading", { name: "20 words found" })).toBeVisible();
  await button(page, "Save list").click();
  await page.getByRole("link", { name: "Start a class with this list" }).click();
  await page.getByLabel("Class name").fill("Oaks");
  await page.getByRole("radio", { name: "No bank" }).check();
  await button(page, "Start the class").click();
  await page.getByRole("link", { name: "Show or print it" }).click();
  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeVisible();
  await page.getByRole("link", { name: "Back to the class" }).click();
  await page.waitForURL(/teach\/[^/]+$/);

  await visit(pupil, page.url().replace("/teach/", "/class/"));
  await pupil.getByLabel("Your name").fill("Zoë");
  await inspect(pupil, "class-join");
  await takeName(pupil);
  await giveUp(pupil);
  const secret = await pupil.getByRole("main").getByRole("img").getAttribute("aria-label");
  expect(SPELLINGS).toContain(secret);
  await expect(button(page, `Zoë, ${secret}: missed`)).toBeVisible();
});

test("ten duel tabs stay live on one stream, as the tabs that hold it close", async ({
  context,
  server,
  baseURL,
}) => {
  const rival = new Client(server);
  const tabs = [];
  while (tabs.length < 10) {
    const { id: duelId } = await rival.mutate("duel.create", { word: "fungo", opponent: "friend" });
    const tab = await context.newPage();
    await visit(tab, `${baseURL}/duel/${duelId}`);
    await tab.getByLabel("Your name").fill("Ada");
    await tab.getByLabel("Your secret word").fill("ghost");
    await tab.keyboard.press("Enter");
    await expect(tab.getByText("Their turn", { exact: true })).toBeVisible();
    tabs.push({ tab, duelId });
  }
  for (const [index, { tab, duelId }] of tabs.reverse().entries()) {
    await rival.mutate("duel.guess", { duelId, turn: 0, word: "pails" });
    await expect(tab.getByRole("button", { name: /^Their guess 1/ })).toContainText("PAILS");
    // The first three are told with all ten open, the newest among them. Then that goes, and each in turn.
    if (index >= 2) await tabs[index - 2].tab.close();
  }
});
