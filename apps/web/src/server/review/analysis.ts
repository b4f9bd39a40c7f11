// The analysis board: any guesses and scores, unless they would help in a game that allows no help.
import {
  checkShape,
  cluesOf,
  lengthOf,
  MAX_LENGTH,
  MIN_LENGTH,
  normalise,
  replyTo,
  secretsOnly,
  turnsOf,
  type Lexicon,
  type Rules,
  type Turn,
} from "@jotto/engine";
import { languageOf, LANGUAGES } from "@jotto/words/languages";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/server/failures/problem";
import { noteHelp } from "@/server/games/assists";
import { kindOf } from "@/server/games/kind";
import { findGames } from "@/server/games/store";
import { builtInLexicon, requireAccepted, rulesFor, type Variant } from "@/server/games/words";
import { runtime } from "@/server/platform/runtime";

type Entered = Pick<Turn, "word" | "jots" | "placed"> & { readonly correct?: boolean };

interface Request extends Variant {
  readonly turns: readonly Entered[];
  /** Count only the words that the computer hides. */
  readonly secretsOnly?: boolean;
}

/** One row in common may be chance, unless it is all there is. A row scored otherwise shows another game. */
function isFrom(entered: readonly Turn[], played: readonly Turn[]): boolean {
  const common = played.filter(({ word }) => entered.some((turn) => turn.word === word));
  const agreed = common.every(({ word, jots }) =>
    entered.some((turn) => turn.word === word && turn.jots === jots),
  );
  return agreed && common.length >= Math.max(1, Math.min(2, entered.length, played.length));
}

async function guardOpenGames(viewer: Viewer | null, entered: readonly Turn[]): Promise<void> {
  const open = viewer
    ? await findGames({ where: { playerId: viewer.id, status: "playing", mode: "player-guesses" } })
    : [];
  for (const game of open.filter(({ state }) => isFrom(entered, [...cluesOf(state), ...turnsOf(state)]))) {
    if (!kindOf(game).coached) throw new Problem("scores-in-play");
    await noteHelp(game);
  }
}

function requireTurn({ word: text, jots, placed, correct }: Entered, lexicon: Lexicon, rules: Rules): Turn {
  const word = requireAccepted(checkShape(text, lexicon));
  if (jots > lexicon.length) throw new Problem("score-too-high", { word, most: lexicon.length });
  if (correct && jots < lexicon.length) throw new Problem("word-scores-all", { word, all: lexicon.length });
  if (correct) return { word, ...replyTo(word, word, rules) };
  if (rules.feedback === "jots") return { word, jots, correct: false };
  if (placed === undefined || placed > jots) throw new Problem("placed-missing", { word, most: jots });
  return { word, jots, placed, correct: placed === lexicon.length };
}

export async function getAnalysis(viewer: Viewer | null, request: Request) {
  const first = request.turns[0];
  const length =
    request.length ??
    (first && lengthOf(normalise(first.word, LANGUAGES[languageOf(request.language)].spelling)));
  if (length !== undefined && (length < MIN_LENGTH || length > MAX_LENGTH))
    throw new Problem("word-length", { least: MIN_LENGTH, most: MAX_LENGTH });
  const rules = rulesFor({ ...request, length }, null);
  const lexicon = await builtInLexicon(rules);
  const turns = request.turns.map((turn) => requireTurn(turn, lexicon, rules));
  await guardOpenGames(viewer, turns);
  return runtime().solver.analyse(request.secretsOnly ? secretsOnly(lexicon) : lexicon, { rules, turns });
}
