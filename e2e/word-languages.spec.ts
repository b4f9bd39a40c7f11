import { currentGame, giveUp, guess, mode, optionsFor, solved } from "./support/playing";
import { button, expect, inspect, test, visit } from "./support/test";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();

test("each language has its own daily word, and a link to one opens that word for anyone", async ({
  page,
  newDevice,
}) => {
  await visit(page, "/");
  await (await optionsFor(page, "Find a word")).getByLabel("Words", { exact: true }).selectOption("German");
  await visit(page, "/settings");
  await Promise.all([
    page.waitForResponse("**/account.setWordLanguage*"),
    page.getByLabel("Play with words in").selectOption("French"),
  ]);
  await inspect(page, "settings-words");
  await link(page, "Where the words come from").click();
  await sees(page, "WordNet");
  await inspect(page, "credits");
  await visit(page, "/");
  await expect(mode(page, "Find a word")).toContainText("French");
  await inspect(page, "home-french");
  await page.getByRole("button", { name: /^Daily word/ }).click();
  await giveUp(page);
  const { rules, secret, dailyNumber } = await currentGame(page);
  expect(rules.language).toBe("fr");
  await link(page, "See how others did").click();
  await expect(page.getByRole("heading", { name: `Daily word #${dailyNumber} in French` })).toBeVisible();
  await inspect(page, "daily-french");
  const address = page.url();
  await page.getByLabel("Each language has its own word").selectOption("English");
  await expect(button(page, "Play today’s word")).toBeVisible();

  const friend = await newDevice({ locale: "en-GB" });
  await visit(friend, address);
  await button(friend, "Play today’s word").click();
  await guess(friend, secret);
  await expect(solved(friend)).toBeVisible();
  await visit(friend, `/daily?number=${dailyNumber}`);
  await expect(
    friend.getByRole("heading", { name: `Daily word #${dailyNumber}`, exact: true }),
  ).toBeVisible();
});
