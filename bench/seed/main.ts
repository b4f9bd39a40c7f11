// `npm run seed`. It never reads DATABASE_URL, so it cannot reach a real database by default.
import { parseArgs } from "node:util";
import { seed } from "./seed";

const USAGE =
  "Usage: npm run seed -- --url postgresql://USER:PASSWORD@HOST:PORT/DATABASE --players N --games N";
const MOST = 100_000_000;

function countOf(name: string, text: string, least: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= MOST) return Number(text);
  throw new Error(`--${name} must be a whole number from ${least} to ${MOST.toLocaleString("en")}.`);
}

try {
  const text = { type: "string" } as const;
  const { url, players, games } = parseArgs({ options: { url: text, players: text, games: text } }).values;
  // pg would fill in a missing host or database from the environment.
  if (!url || !/^postgres(ql)?:\/\/[^/?]+\/[^/?]/i.test(url) || !players || !games) throw new Error(USAGE);
  const size = { players: countOf("players", players, 1), games: countOf("games", games, 0) };
  await seed(url, size);
  console.log(
    `Added ${size.players.toLocaleString("en")} bots and ${size.games.toLocaleString("en")} games.`,
  );
} catch (error) {
  console.error(error instanceof Error && error.message ? error.message : error);
  process.exitCode = 1;
}
