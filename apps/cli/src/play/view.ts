import type { GameSetup, GameView, JottoView } from "@jotto/engine";
import { count, say } from "../terminal/output";
import { QUIT } from "./menu";

export const GIVE_UP = "/giveup";

const guesses = (amount: number) => count(amount, "guess", "guesses");

function ending({ mode, status, secret, turns }: GameView): string {
  if (mode === "player-guesses") {
    if (status === "solved") return `You found “${secret}” in ${guesses(turns.length)}!`;
    return `${status === "resigned" ? "You gave up" : "You are out of guesses"}. My word was “${secret}”.`;
  }
  if (status === "solved") return `I found “${secret}” in ${guesses(turns.length)}.`;
  if (status === "resigned") return "You ended the game.";
  return "I am stumped: either I do not know your word, or a count was wrong.";
}

export function introduce({ mode }: GameSetup, length: number): void {
  const task =
    mode === "player-guesses"
      ? [`I have hidden a word of ${length} letters.`]
      : [
          `Think of a word of ${length} letters.`,
          `Answer each guess with its jots, 0 to ${length}, or with y (or ${length + 1}) if it is your word.`,
        ];
  say("", ...task, `Type ${GIVE_UP} to end this game, or ${QUIT} to leave.`, "");
}

export const terminalView: JottoView = {
  processModelResponse(response) {
    const row = `${String(response.number).padStart(3)}. ${response.word}`;
    if (response.kind === "guess") return say(`${row}?`);
    const anagram = !response.correct && response.jots === Array.from(response.word).length;
    say(`${row}  ${count(response.jots, "jot")}${anagram ? ": the right letters, the wrong word" : ""}`);
  },
  messageViews: (guessesLeft) => say(`     ${guesses(guessesLeft)} left`),
  showModalMessage: (game) => say("", ending(game)),
};
