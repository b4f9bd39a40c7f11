import { replyTo, type Lexicon, type Turn } from "../rules";
import { chooseGuess, type GuessRequest } from "./strategy";

/**
 * Plays on from the request against each of `secrets`, which are words of the lexicon, and yields each
 * game's guesses. Games with the same replies so far share a move, so each position is thought about once.
 */
export function* playOut(
  lexicon: Lexicon,
  request: GuessRequest,
  secrets: readonly string[],
): Generator<string[]> {
  const word = chooseGuess(lexicon, request);
  if (word === null) return;
  const branches = new Map<string, { turn: Turn; secrets: string[] }>();
  for (const secret of secrets) {
    const turn = { word, ...replyTo(word, secret, request.rules) };
    const key = `${turn.jots} ${turn.placed} ${turn.correct}`;
    const branch = branches.get(key) ?? { turn, secrets: [] };
    branch.secrets.push(secret);
    branches.set(key, branch);
  }
  for (const branch of branches.values()) {
    const turns = [...request.turns, branch.turn];
    if (branch.turn.correct) yield turns.map((turn) => turn.word);
    else yield* playOut(lexicon, { ...request, turns }, branch.secrets);
  }
}
