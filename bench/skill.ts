// Prints how well skill tells the computer's levels apart, beside mean guesses. Every run plays the same games.
import { GUESS_LIMITS, LEVELS, reviewGame, secretsOnly, STANDARD_RULES, type Level } from "@jotto/engine";
import { gameOf, lexicon, secrets } from "./support/levels";
import { meanOf } from "./support/timing";

const EVERY = 10;
/** The deviations within which 95% of a normal distribution lies, on one side. */
const SURE = 1.645;

/** Both figures are of the same games. One that reaches the limit costs 2 more, as on a leaderboard. */
function measure(level: Level, limit: number) {
  const games = secrets
    .filter((_, index) => index % EVERY === 0)
    .map((secret, seed) => gameOf(level, secret, seed));
  const reviews = games.map((turns) =>
    reviewGame(secretsOnly(lexicon), { rules: STANDARD_RULES, turns: turns.slice(0, limit) }),
  );
  return {
    level,
    guesses: games.map(({ length }) => (length <= limit ? length : limit + 2)),
    skill: reviews.map(({ skill }) => skill ?? 0),
    luck: reviews.map(({ luck }) => luck ?? 0),
  };
}

function varianceOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return meanOf(values.map((value) => (value - mean) ** 2));
}

/** The games that each of two players needs, for their means to come out in the right order 95 times in 100. */
const gamesToTell = (a: readonly number[], b: readonly number[]) =>
  ((SURE ** 2 * (varianceOf(a) + varianceOf(b))) / (meanOf(a) - meanOf(b)) ** 2).toFixed(1);

for (const limit of [GUESS_LIMITS.easy, Infinity]) {
  console.log(`\nWith a limit of ${limit} guesses`);
  const levels = LEVELS.map((level) => measure(level, limit));
  for (const { level, guesses, skill, luck } of levels) {
    const [meanGuesses, meanSkill, meanLuck] = [guesses, skill, luck].map((values) =>
      meanOf(values).toFixed(1),
    );
    console.log(
      `${level}, ${guesses.length} games: ${meanGuesses} guesses, skill ${meanSkill}, luck ${meanLuck}`,
    );
  }
  for (const [at, better] of levels.slice(1).entries()) {
    const worse = levels[at] ?? better;
    console.log(
      `Games to tell ${worse.level} from ${better.level}: ${gamesToTell(worse.skill, better.skill)} by skill, ${gamesToTell(worse.guesses, better.guesses)} by guesses`,
    );
  }
}
