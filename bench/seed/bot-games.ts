import {
  chooseGuess,
  GUESS_LIMITS,
  lexiconOf,
  makeGuess,
  newPlayerGame,
  STANDARD_RULES,
  statusOf,
  turnsOf,
  type Difficulty,
} from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import { pick, seededRandom } from "../../packages/engine/src/solver/random";

/** Mostly one difficulty, so that one board holds nearly every player: the costliest case for a rank. */
const difficultyOf = (index: number): Difficulty => (["medium", "hard"] as const)[index % 20] ?? "easy";

/** Finished games of the random strategy, played through the engine. The same on every run. */
export function playBotGames(count: number) {
  const lexicon = lexiconOf(ENGLISH, STANDARD_RULES);
  const secrets = lexicon.words.slice(0, lexicon.secretCount);
  const random = seededRandom(1955);

  return Array.from({ length: count }, (_, index) => {
    const difficulty = difficultyOf(index);
    const rules = { ...STANDARD_RULES, guessLimit: GUESS_LIMITS[difficulty] };
    let state = newPlayerGame(rules, pick(secrets, random) ?? "");
    while (statusOf(state) === "playing") {
      const turns = turnsOf(state);
      const word = chooseGuess(lexicon, { strategy: "random", seed: index, rules, turns }) ?? "";
      const next = makeGuess(state, { turn: turns.length, word }, lexicon);
      if (!next.ok) throw new Error(`The engine refused a bot's guess: ${next.refusal.code}`);
      state = next.value;
    }
    const choice = { mode: state.mode, difficulty, ranked: true };
    return { index, difficulty, choice, state, status: statusOf(state), guesses: state.guesses.length };
  });
}
