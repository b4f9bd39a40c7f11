// The server's procedures that a device can answer for itself. The types hold them to the same inputs and answers.
import {
  analyse,
  briefOf,
  DIFFICULTIES,
  GUESS_LIMITS,
  makeExercises,
  makePuzzle,
  newComputerGame,
  newPlayerGame,
  PUZZLE_TRIES,
  reviewGame,
  viewOf,
  LESSONS,
  type Lesson,
} from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { describeExercise, describeFindings, describeReview } from "@jotto/messages/reasoning";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "@/server/api/root";
import { readPosition } from "@/shared/analysis";
import { adviceOn, diagnosisOf, hintOn, questionAbout } from "@/shared/assists";
import { requireFindable, rulesFor } from "@/shared/choice";
import type { DeviceGame } from "@/shared/device-game";
import { MOVES, withComputerMove, type Move } from "@/shared/moves";
import { Problem } from "@/shared/problem";
import { countLeft } from "@/shared/solver";
import {
  comparisonOf,
  newGame,
  play,
  present,
  randomSeed,
  requireFinished,
  solver,
  suspectsFor,
} from "./game";
import { lexiconFor } from "./words";

type Inputs = inferRouterInputs<AppRouter>;
type Outputs = inferRouterOutputs<AppRouter>;

export interface Context {
  readonly t: Translator;
  /** The game that the input's `gameId` names. Throws if there is none. */
  readonly game: () => DeviceGame;
  readonly table: readonly DeviceGame[];
  readonly puzzleRating: number;
  readonly lessonsDone: readonly Lesson[];
  readonly save: (game: DeviceGame) => DeviceGame;
}

/** tRPC types an answer of nothing as `never`. */
type Answer<Output> = [Output] extends [never] ? void : Output | Promise<Output>;

type Procedures = {
  [Router in keyof Inputs]?: {
    [Name in keyof Inputs[Router] & keyof Outputs[Router]]?: (
      input: Inputs[Router][Name],
      context: Context,
    ) => Answer<Outputs[Router][Name]>;
  };
};

const DAY = 86_400_000;

const move = async (made: Move, { t, game, table, save }: Context) =>
  present(t, save(await play(game(), made, table)));

const questionOf = async (game: DeviceGame, turn?: number) =>
  questionAbout(game.state, await suspectsFor(game), turn);

async function start(input: Inputs["game"]["start"]): Promise<DeviceGame> {
  const { language, length, repeats, feedback } = input;
  const variant = { language, length, repeats, feedback };
  const rules = rulesFor(variant, input.mode === "player-guesses" ? GUESS_LIMITS[input.difficulty] : null);
  const lexicon = await lexiconFor(rules);
  if (input.mode === "player-guesses") {
    const secret = lexicon.words[randomSeed() % lexicon.secretCount];
    if (!secret) throw new Problem("no-word-for-rules");
    return newGame(newPlayerGame(rules, secret), {
      ...variant,
      mode: input.mode,
      difficulty: input.difficulty,
    });
  }
  const { mode, strategy, word } = input;
  const state = newComputerGame(rules, strategy, randomSeed(), word ? requireFindable(word, lexicon) : null);
  return newGame(await withComputerMove(solver, state, lexicon), { ...variant, mode, strategy });
}

async function reviewOf(game: DeviceGame) {
  const { rules, turns, mode } = viewOf(requireFinished(game).state);
  const review = reviewGame(await suspectsFor(game), { rules, turns });
  return mode === "player-guesses" ? review : { ...review, skill: null, luck: null };
}

export const PROCEDURES: Procedures = {
  game: {
    start: async (input, { t, save }) => present(t, save(await start(input))),
    get: (_, { t, game }) => present(t, game()),
    guess: (input, context) => move(MOVES.guess(input), context),
    reply: (input, context) => move(MOVES.reply(input), context),
    correct: (input, context) => move(MOVES.correct(input), context),
    score: ({ turn }, context) => move(MOVES.score(turn), context),
    resign: (_, context) => move(MOVES.resign(), context),
    assist: async ({ turn, marks }, { t, game }) =>
      adviceOn(t, solver, await questionOf(game(), turn), marks),
    hint: async (_, { game }) => hintOn(solver, await questionOf(game()), randomSeed()),
    diagnose: async ({ word }, { t, game }) => diagnosisOf(t, game().state, await suspectsFor(game()), word),
    mark({ marks }, { game, save }) {
      const kept = Object.entries({ ...game().marks, ...marks }).flatMap(([letter, mark]) =>
        mark ? [[letter, mark] as const] : [],
      );
      save({ ...game(), marks: Object.fromEntries(kept) });
    },
    // The record is on the server, and only the day's brief can be known here.
    stumpRecord(input) {
      const day = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY);
      return { won: 0, lost: 0, best: [], brief: briefOf(day, input?.language), briefBest: null };
    },
  },
  puzzle: {
    async start(input, { t, puzzleRating, save }) {
      const { level, language } = input ?? {};
      const rules = rulesFor({ language }, PUZZLE_TRIES);
      const aim = level ? { level } : { rating: puzzleRating };
      const puzzle = makePuzzle(await lexiconFor(rules), { ...aim, seed: randomSeed() });
      if (!puzzle) throw new Problem("no-word-for-rules");
      const state = { ...newPlayerGame(rules, puzzle.secret), clues: puzzle.clues.map(({ word }) => word) };
      return present(t, save(newGame(state, { mode: "player-guesses", difficulty: puzzle.level, language })));
    },
    result: () => null,
    progress: () => DIFFICULTIES.map((level) => ({ level, unaided: 0, open: [] })),
  },
  review: {
    async get(_, { t, game }) {
      const review = await reviewOf(game());
      const view = await present(t, game());
      return {
        ...describeReview(t, view.spelling, review),
        game: view,
        secretsOnly: view.mode === "player-guesses",
        opponent: null,
      };
    },
    comparison: (_, { game }) => comparisonOf(game()),
    async highlights(_, { game }) {
      const { skill, luck, wordCount } = await reviewOf(game());
      const par = (await comparisonOf(game()))?.length ?? null;
      const wordsLeft = countLeft(await suspectsFor(game()), viewOf(game().state)).count;
      return { skill, luck, par, wordCount, wordsLeft, streak: null, record: null };
    },
  },
  analysis: {
    async get(input, { t }) {
      const { lexicon, position } = await readPosition(input, lexiconFor);
      return describeFindings(t, lexicon.spelling, analyse(lexicon, position));
    },
  },
  ladder: {
    get: (_, { lessonsDone }) => LESSONS.map((lesson) => ({ lesson, done: lessonsDone.includes(lesson) })),
    async exercises({ language, ...request }, { t }) {
      const lexicon = await lexiconFor(rulesFor({ language }, null));
      return makeExercises(lexicon, request).map((exercise) =>
        describeExercise(t, lexicon.spelling, exercise),
      );
    },
  },
};
