import { DIFFICULTIES, GUESS_LIMITS, MODES, STRATEGIES, type GameSetup } from "@jotto/engine";
import { say } from "../terminal/output";
import type { Prompt } from "../terminal/prompt";

export const QUIT = "/quit";

const MODE_LABELS = { "player-guesses": "You guess my word", "computer-guesses": "I guess your word" };

/** Takes a choice's number or name. Null means quit. A single choice is not asked about. */
async function choose<T extends string>(
  prompt: Prompt,
  question: string,
  choices: readonly T[],
  label: (choice: T) => string = String,
): Promise<T | null> {
  if (choices.length <= 1) return choices[0] ?? null;
  say("", question, ...choices.map((choice, index) => `  ${index + 1}  ${label(choice)}`), "  q  Quit");
  for (;;) {
    const answer = (await prompt.ask("> "))?.toLowerCase() ?? QUIT;
    if (["q", "quit", QUIT].includes(answer)) return null;
    const chosen = choices.find((choice, index) => answer === choice || answer === String(index + 1));
    if (chosen) return chosen;
    say(`  Type a number from 1 to ${choices.length}, or q.`);
  }
}

/** Null when the player would rather quit. */
export async function chooseSetup(prompt: Prompt): Promise<GameSetup | null> {
  const mode = await choose(prompt, "New game", MODES, (choice) => MODE_LABELS[choice]);
  if (mode === null) return null;
  if (mode === "computer-guesses") {
    const strategy = await choose(prompt, "How shall I guess?", STRATEGIES);
    return strategy && { mode, strategy };
  }
  const difficulty = await choose(
    prompt,
    "How hard?",
    DIFFICULTIES,
    (level) => `${level}, ${GUESS_LIMITS[level]} guesses`,
  );
  return difficulty && { mode, difficulty };
}
