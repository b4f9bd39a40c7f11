import { giveUp, guess, openGame, solved } from "./support/playing";
import { playLesson, positionsOn, solvePosition, tapLetter } from "./support/lessons";
import { button, expect, inspect, test, visit } from "./support/test";

const link = (scope, name) => scope.getByRole("link", { name });
const region = (page, name) => page.getByRole("region", { name });
const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();

test("a guest's games become a picture, a habit, a turn of a review and a lesson", async ({
  page,
  server,
}) => {
  await visit(page, "/me");
  await sees(page, "See yourself get better");
  await openGame(page, server, "sleep", ["count", "stout", "uncut"]);
  await giveUp(page);
  await openGame(page, server, "ghost", ["stare", "point"]);
  await guess(page, "ghost");
  await expect(solved(page)).toContainText(/\d+ Skill\s*\d+ Luck/);
  const skill = parseInt(
    await solved(page)
      .getByText(/^\d+ Skill$/)
      .textContent(),
  );
  await link(page, "Review").click();
  await expect(page.getByRole("definition").first()).toHaveText(`Skill${skill}`);

  await link(page, /^Me$/).click();
  await expect(region(page, "Your skill").getByRole("img")).toHaveAccessibleName(
    new RegExp(`^\\d+ \\(lost\\), ${skill}$`),
  );
  await expect(link(region(page, "You and the computer"), /^You/)).toHaveCount(2);
  const habit = region(page, "What costs you most");
  await expect(habit).toContainText("UNCUT used U, N, C and T, which the scores had already ruled out.");
  await inspect(page, "me-progress");
  await link(habit, "See that turn").click();
  await expect(page.getByRole("heading", { name: "Turn 3: UNCUT scored 0" })).toBeVisible();
  await inspect(page, "review-slip");
  await link(page, "Lesson: A score of 0").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A score of 0");
});

test("a guest climbs the whole ladder", async ({ page }) => {
  await visit(page, "/learn");
  for (let done = 0; done < 8; done++) {
    await link(page, /Your (first|next) lesson/).click();
    // One lesson of each way of playing.
    const isLookedAt = [3, 6, 7].includes(done);
    await playLesson(
      page,
      async (name) => isLookedAt && name !== "example" && inspect(page, `lesson-${done + 1}-${name}`),
    );
    await button(page, "Finish").click();
    await expect(link(page.getByRole("list", { name: "Lessons" }), /done$/)).toHaveCount(done + 1);
  }
  await sees(page, "You have climbed the whole ladder!");
  await inspect(page, "ladder-done");
});

test("a lesson forgives a wrong tap and a double one, and keeps its place on a reload", async ({ page }) => {
  await visit(page, "/learn/compare");
  const [, position] = await positionsOn(page);
  await expect(button(page, "Show me")).toBeEnabled();
  await button(page, "Show me").dblclick();
  await sees(page, "Example");
  await button(page, "Your turn").click();
  await visit(page, page.url());
  await expect(page.locator("li[data-lit]")).toHaveCount(0);
  await tapLetter(
    page,
    [...position.turns[0].word].find((letter) => !position.letters.includes(letter)),
  );
  await expect(page.locator("li[data-lit]")).toHaveCount(2);
  await expect(button(page, "Next")).toBeDisabled();
  await solvePosition(page, position);
  await sees(page, position.proof.text);
  await page.goBack();
  await sees(page, "Example");
});
