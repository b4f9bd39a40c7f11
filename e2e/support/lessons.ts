import { ask, button, expect } from "./test";

/** The positions of the lesson that is on the page. */
export function positionsOn(page, language = "en") {
  const { pathname, searchParams } = new URL(page.url());
  return ask(page, "ladder.exercises", {
    lesson: pathname.split("/").at(-1),
    seed: Number(searchParams.get("set")),
    language,
  });
}

export const tapLetter = (page, letter) =>
  page
    .getByRole("list", { name: "Guesses" })
    .getByText(letter.toUpperCase(), { exact: true })
    .first()
    .click();

/** Gives the right answer, and leaves the step's button for the caller. */
export async function solvePosition(page, { kind, letters, best, secret }) {
  if (kind === "mark") for (const letter of letters) await tapLetter(page, letter);
  else if (kind === "split") await button(page, best.toUpperCase()).click();
  else {
    await page.keyboard.type(secret);
    await button(page, `Guess ${secret.toUpperCase()}`).click();
  }
}

/** From the worked example up to the last button. `look` is called before and after each answer. */
export async function playLesson(page, look = async () => {}, language = "en") {
  await expect(button(page, "Show me")).toBeVisible();
  const [, ...own] = await positionsOn(page, language);
  await look("example");
  await button(page, "Show me").click();
  await look("example-shown");
  await button(page, "Your turn").click();
  for (const [at, position] of own.entries()) {
    await expect(page.getByText(`Your turn: ${at + 1} of 3`)).toBeVisible();
    if (at === 0) await look("task");
    await solvePosition(page, position);
    if (at < 2) await button(page, "Next").click();
  }
}
