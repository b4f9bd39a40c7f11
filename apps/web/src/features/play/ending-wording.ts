// What an ending says: a title from the game alone, and a remark that may need its highlights.
import { lettering } from "@jotto/engine/rules";
import { guesses, plural } from "@/ui/plural";
import type { Outputs } from "@/client/trpc";
import { inCapitals } from "../board/tiles";
import type { Game } from "./game";
import { KINDS } from "./kinds";

export type Highlights = Outputs["review"]["highlights"];

const FEW_LEFT = 5;

const EXCLUSIONS = {
  "random-computer": "Play the smart computer for a win that counts.",
  "other-rules": "Only a standard game with the built-in words counts as a win or a loss.",
  "uncommon-word": "Only common words count, and no names or plurals made with S.",
  miscount: "One of your scores does not fit that word, so it does not count.",
};

/** The latest of the guesses that missed by the fewest letters. */
function nearestMiss({ turns, rules, secret }: Game) {
  const [turn] = turns
    .filter(({ correct }) => !correct)
    .reverse()
    .sort((a, b) => b.jots - a.jots);
  return turn && secret ? { ...turn, short: lettering(rules).lengthOf(secret) - turn.jots } : undefined;
}

export function titleOfEnding(game: Game): string {
  const { status, mode, turns, outcome, stump } = game;
  if (status === "stumped") return "No word fits";
  if (status === "stopped") return "Ended early";
  if (mode === "computer-guesses") {
    if (status !== "solved") return "You stopped the game";
    if (outcome === "won") return "You stumped it!";
    return outcome && turns.length + 1 === stump?.goal ? "So close!" : "The computer found it";
  }
  if (status === "solved") return `Solved in ${turns.length}!`;
  return (nearestMiss(game)?.short ?? Infinity) <= 1 ? "So close!" : "Not this time";
}

function remarkOnStump({ status, turns, outcome, stump }: Game): string {
  if (status === "stumped") return "Either a score was miscounted, or the computer does not know your word.";
  if (status !== "solved") return "It does not count as a win or a loss.";
  const took = `It needed ${guesses(turns.length)}.`;
  if (stump?.excluded) return `${took} ${EXCLUSIONS[stump.excluded]}`;
  return outcome === "lost" ? `${took} Make it need ${stump?.goal} to win.` : took;
}

function remarkOnWin(game: Game, { par, record, wordCount }: Highlights): string {
  const { turns, guessesLeft, spelling } = game;
  const count = turns.length;
  if (count === 1) return wordCount > 1 ? `First try, out of ${plural(wordCount, "word")}!` : "First try!";
  if (record?.before && count < record.before)
    return `A new personal best! Your old one was ${record.before}.`;
  if (par && count < par) return "You beat the computer!";
  if (guessesLeft === 0) return "On your very last guess!";
  if (count === par) return "As quick as the computer!";
  if (record && !record.before) return "Your first win. Now you have a best to beat!";
  if (count === record?.before) return "That equals your personal best.";
  if (count - 1 === par) return "Just one guess behind the computer.";
  const miss = nearestMiss(game);
  if (miss?.short === 0)
    return `You had all its letters in ${inCapitals(miss.word, spelling)}, and found the order.`;
  return `You picked it out from ${plural(wordCount, "word")}, with ${guesses(guessesLeft ?? 0)} to spare.`;
}

function remarkOnLoss(game: Game, highlights?: Highlights): string {
  const miss = nearestMiss(game);
  if (!miss) return "Here is the word.";
  const word = inCapitals(miss.word, game.spelling);
  const nearness =
    miss.short === 0
      ? `${word} had all of its letters.`
      : miss.jots > 0 && `${word} had ${miss.jots} of its letters.`;
  const { wordsLeft = 0, wordCount = 0 } = highlights ?? {};
  const few = wordsLeft <= FEW_LEFT ? "just " : "";
  const progress =
    wordsLeft > 0 &&
    wordsLeft < wordCount &&
    `You had cut ${plural(wordCount, "word")} down to ${few}${wordsLeft.toLocaleString("en")}.`;
  return [nearness, progress].filter(Boolean).join(" ");
}

export function remarkOn(game: Game, highlights?: Highlights): string {
  const { kind, mode, status, secret, clues, turns, stars } = game;
  if (mode === "computer-guesses") return remarkOnStump(game);
  const { withheld, whyStopped } = KINDS[kind];
  if (!secret) return withheld ?? whyStopped ?? "";
  if (status !== "solved") return remarkOnLoss(game, highlights);
  if (stars?.earned)
    return stars.earned === 3 ? "All three stars!" : `Three stars take ${guesses(stars.three)} or fewer.`;
  if (clues.length > 0) return turns.length === 1 ? "You worked it out, first try." : "You worked it out.";
  return highlights ? remarkOnWin(game, highlights) : "";
}
