// What an ending says: a title from the game alone, and a remark that may need its highlights.
import { lettering } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import type { Outputs } from "@/client/trpc";
import { inCapitals } from "../board/tiles";
import type { Game } from "./game";
import { KINDS } from "./kinds";

type Highlights = Outputs["review"]["highlights"];

const FEW_LEFT = 5;

/** The latest of the guesses that missed by the fewest letters. */
function nearestMiss({ turns, rules, secret }: Game) {
  const [turn] = turns
    .filter(({ correct }) => !correct)
    .reverse()
    .sort((a, b) => b.jots - a.jots);
  return turn && secret ? { ...turn, short: lettering(rules).lengthOf(secret) - turn.jots } : undefined;
}

export function titleOfEnding(t: Translator, game: Game): string {
  const { status, mode, turns, outcome, stump } = game;
  if (status === "stumped") return t("game.status.stumped");
  if (status === "stopped") return t("game.status.stopped");
  if (mode === "computer-guesses") {
    if (status !== "solved") return t("ending.youStoppedTheGame");
    if (outcome === "won") return t("ending.youStumpedIt");
    return outcome && turns.length + 1 === stump?.goal ? t("ending.soClose") : t("ending.computerFoundIt");
  }
  if (status === "solved") return t("ending.solvedIn", { count: turns.length });
  return (nearestMiss(game)?.short ?? Infinity) <= 1 ? t("ending.soClose") : t("ending.notThisTime");
}

function remarkOnStump(t: Translator, { status, turns, outcome, stump }: Game): string {
  if (status === "stumped") return t("ending.miscountedOrUnknown");
  if (status !== "solved") return t("ending.neitherWinNorLoss");
  const took = t("ending.itNeeded", { count: turns.length });
  if (stump?.excluded) return `${took} ${t(`ending.whyExcluded.${stump.excluded}`)}`;
  return stump && outcome === "lost" ? `${took} ${t("ending.makeItNeed", { goal: stump.goal })}` : took;
}

function remarkOnWin(t: Translator, game: Game, { par, record, wordCount }: Highlights): string {
  const { turns, guessesLeft, spelling } = game;
  const count = turns.length;
  if (count === 1)
    return wordCount > 1 ? t("ending.firstTryOutOf", { count: wordCount }) : t("ending.firstTry");
  if (record?.before && count < record.before) return t("ending.newPersonalBest", { before: record.before });
  if (par && count < par) return t("ending.youBeatTheComputer");
  if (guessesLeft === 0) return t("ending.onYourLastGuess");
  if (count === par) return t("ending.asQuickAsTheComputer");
  if (record && !record.before) return t("ending.yourFirstWin");
  if (count === record?.before) return t("ending.equalsYourBest");
  if (count - 1 === par) return t("ending.oneGuessBehind");
  const miss = nearestMiss(game);
  if (miss?.short === 0) return t("ending.foundTheOrder", { word: inCapitals(miss.word, spelling) });
  return t("ending.pickedItOut", { count: wordCount, spare: guessesLeft ?? 0 });
}

function remarkOnLoss(t: Translator, game: Game, highlights?: Highlights): string {
  const miss = nearestMiss(game);
  if (!miss) return t("ending.hereIsTheWord");
  const word = inCapitals(miss.word, game.spelling);
  const nearness =
    miss.short === 0
      ? t("ending.hadAllItsLetters", { word })
      : miss.jots > 0 && t("ending.hadSomeOfItsLetters", { word, jots: miss.jots });
  const { wordsLeft = 0, wordCount = 0 } = highlights ?? {};
  const progress =
    wordsLeft > 0 &&
    wordsLeft < wordCount &&
    t(wordsLeft <= FEW_LEFT ? "ending.cutDownToJust" : "ending.cutDownTo", {
      count: wordCount,
      left: wordsLeft,
    });
  return [nearness, progress].filter(Boolean).join(" ");
}

export function remarkOn(t: Translator, game: Game, highlights?: Highlights): string {
  const { kind, mode, status, secret, clues, turns, stars } = game;
  if (mode === "computer-guesses") return remarkOnStump(t, game);
  const { withheld, whyStopped } = KINDS[kind];
  if (!secret) return (withheld ?? whyStopped)?.(t) ?? "";
  if (status !== "solved") return remarkOnLoss(t, game, highlights);
  if (stars?.earned)
    return stars.earned === 3
      ? t("ending.allThreeStars")
      : t("ending.threeStarsTake", { count: stars.three });
  if (clues.length > 0) return turns.length === 1 ? t("ending.workedItOutFirstTry") : t("ending.workedItOut");
  return highlights ? remarkOnWin(t, game, highlights) : "";
}
