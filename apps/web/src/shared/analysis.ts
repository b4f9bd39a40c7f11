// Guesses and scores as somebody has entered them on the analysis board, read into a position.
import {
  checkShape,
  lengthOf,
  MAX_LENGTH,
  MIN_LENGTH,
  normalise,
  replyTo,
  secretsOnly,
  type Lexicon,
  type Rules,
  type Turn,
} from "@jotto/engine";
import { languageOf, LANGUAGES } from "@jotto/words/languages";
import { rulesFor, type Variant } from "./choice";
import { Problem, requireAccepted } from "./problem";

type Entered = Pick<Turn, "word" | "jots" | "placed"> & { readonly correct?: boolean };

export interface AnalysisRequest extends Variant {
  readonly turns: readonly Entered[];
  /** Count only the words that the computer hides. */
  readonly secretsOnly?: boolean;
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

export async function readPosition(request: AnalysisRequest, lexiconFor: (rules: Rules) => Promise<Lexicon>) {
  const first = request.turns[0];
  const length =
    request.length ??
    (first && lengthOf(normalise(first.word, LANGUAGES[languageOf(request.language)].spelling)));
  if (length !== undefined && (length < MIN_LENGTH || length > MAX_LENGTH))
    throw new Problem("word-length", { least: MIN_LENGTH, most: MAX_LENGTH });
  const rules = rulesFor({ ...request, length }, null);
  const lexicon = await lexiconFor(rules);
  const turns = request.turns.map((turn) => requireTurn(turn, lexicon, rules));
  return { lexicon: request.secretsOnly ? secretsOnly(lexicon) : lexicon, position: { rules, turns } };
}
