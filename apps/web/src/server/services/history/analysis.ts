// The analysis board: any guesses and scores, unless they would help in a game that allows no help.
import { checkShape, cluesOf, lengthOf, normalise, secretsOnly, turnsOf, type Turn } from "@jotto/engine";
import { MAX_LENGTH, MIN_LENGTH, type Lexicon, type Rules } from "@jotto/engine";
import { languageOf, LANGUAGES } from "@jotto/words/languages";
import { Problem } from "@/server/platform/problem";
import { runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { noteHelp } from "../games/assists";
import { KINDS } from "../games/kind-table";
import { findGames } from "../games/store";
import { builtInLexicon, requireAccepted, rulesFor, type Variant } from "../games/words";

type Entered = Pick<Turn, "word" | "jots" | "placed">;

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
    if (!KINDS[game.kind].coached)
      throw new Problem(
        "FORBIDDEN",
        "These scores match a game that you are still playing, where help is not allowed. Finish that first.",
      );
    await noteHelp(game);
  }
}

function requireTurn({ word: text, jots, placed }: Entered, lexicon: Lexicon, { feedback }: Rules): Turn {
  const word = requireAccepted(checkShape(text, lexicon));
  if (jots > lexicon.length)
    throw new Problem("BAD_REQUEST", `“${word}” cannot score more than ${lexicon.length}.`);
  if (feedback === "jots") return { word, jots, correct: false };
  if (placed === undefined || placed > jots)
    throw new Problem("BAD_REQUEST", `Say how many of “${word}” are in place, from 0 to ${jots}.`);
  return { word, jots, placed, correct: placed === lexicon.length };
}

export async function getAnalysis(viewer: Viewer | null, request: Request) {
  const first = request.turns[0];
  const length =
    request.length ??
    (first && lengthOf(normalise(first.word, LANGUAGES[languageOf(request.language)].spelling)));
  if (length !== undefined && (length < MIN_LENGTH || length > MAX_LENGTH))
    throw new Problem("BAD_REQUEST", `A word must have ${MIN_LENGTH} to ${MAX_LENGTH} letters.`);
  const rules = rulesFor({ ...request, length }, null);
  const lexicon = await builtInLexicon(rules);
  const turns = request.turns.map((turn) => requireTurn(turn, lexicon, rules));
  await guardOpenGames(viewer, turns);
  return runtime().solver.analyse(request.secretsOnly ? secretsOnly(lexicon) : lexicon, { rules, turns });
}
