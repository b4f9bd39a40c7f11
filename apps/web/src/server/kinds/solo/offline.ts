// A game that was played on a device joins the history, once the engine has played it again and got the same.
import {
  bookGuess,
  candidates,
  checkWord,
  DIFFICULTIES,
  giveReply,
  GUESS_LIMITS,
  judgeStump,
  makeGuess,
  newComputerGame,
  newPlayerGame,
  PUZZLE_TRIES,
  resign,
  sameReply,
  scoreGuess,
  statusOf,
  STATUSES,
  STRATEGIES,
  takeGuess,
  turnsOf,
  type Game,
  type Lexicon,
} from "@jotto/engine";
import { z } from "zod";
import type { Viewer } from "@/server/accounts/sessions";
import { insertGame } from "@/server/games/store";
import { builtInLexicon, builtInSource } from "@/server/games/words";
import { id, Variant, word } from "@/server/http/inputs";
import { now } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";
import { requireFindable, rulesFor } from "@/shared/choice";
import { isProblem, Problem, requireAccepted } from "@/shared/problem";

const MOST_TURNS = 100;
const MOST_CLUES = 10;

const Turn = z.object({ word, jots: z.int(), placed: z.int().optional(), correct: z.boolean() });
const time = z.iso.datetime().transform((text) => new Date(text));

export const OfflineGame = z.object({
  id: z.string().regex(/^[\w-]{22,64}$/, "must be 22 to 64 letters and digits"),
  /** Of whoever was signed in when it began. */
  accountId: id.nullish(),
  choice: z.discriminatedUnion("mode", [
    Variant.extend({ mode: z.literal("player-guesses"), difficulty: z.enum(DIFFICULTIES) }),
    Variant.extend({ mode: z.literal("computer-guesses"), strategy: z.enum(STRATEGIES) }),
  ]),
  secret: word.nullable(),
  /** With any, it is a puzzle, and its difficulty is its level. */
  clues: z.array(word).max(MOST_CLUES).default([]),
  seed: z
    .int()
    .min(0)
    .max(2 ** 32)
    .default(0),
  turns: z.array(Turn).max(MOST_TURNS),
  status: z.enum(STATUSES),
  startedAt: time,
  endedAt: time,
});

type SentGame = z.infer<typeof OfflineGame>;

function rulesOf({ choice, clues }: SentGame) {
  if (choice.mode === "computer-guesses") return rulesFor(choice, null);
  return rulesFor(choice, clues.length > 0 ? PUZZLE_TRIES : GUESS_LIMITS[choice.difficulty]);
}

function replayMoves(sent: SentGame, lexicon: Lexicon): Game {
  const { choice, turns, seed } = sent;
  const rules = rulesOf(sent);
  const secret = sent.secret === null ? null : requireFindable(sent.secret, lexicon);
  if (choice.mode === "player-guesses") {
    const clues = sent.clues.map((clue) => requireAccepted(checkWord(clue, lexicon)));
    if (secret === null || clues.includes(secret)) throw new Problem("has-no-secret");
    const start = { ...newPlayerGame(rules, secret), ...(clues.length > 0 && { clues }) };
    return turns.reduce(
      (game, { word }, turn) => requireAccepted(makeGuess(game, { turn, word }, lexicon)),
      start,
    );
  }
  // An earlier release may have guessed otherwise, so its guesses need only be ones that it could make.
  let game = newComputerGame(rules, choice.strategy, seed, secret);
  for (const [turn, { word, jots, placed, correct }] of turns.entries()) {
    if (statusOf(game) !== "playing") throw new Problem("goes-on-after-end");
    const asked = takeGuess(game, requireFindable(word, lexicon));
    const reply = correct ? "correct" : jots;
    game = requireAccepted(
      secret === null ? giveReply(asked, { turn, reply, placed }) : scoreGuess(asked, turn),
    );
  }
  const isStumped = statusOf(game) === "playing" && candidates(lexicon, game).length === 0;
  return isStumped ? takeGuess(game, null) : game;
}

function replay(sent: SentGame, lexicon: Lexicon): Game {
  const game = replayMoves(sent, lexicon);
  const turns = turnsOf(game);
  if (sent.turns.some((turn, at) => !turns[at] || !sameReply(turn, turns[at])))
    throw new Problem("wrong-score");
  // Only a game that was given up changes.
  const ended = resign(game);
  if (statusOf(ended) !== sent.status) throw new Problem("wrong-ending");
  return ended;
}

function requireValidReplay(sent: SentGame, lexicon: Lexicon): Game {
  try {
    return replay(sent, lexicon);
  } catch (error) {
    throw isProblem(error) ? new Problem("does-not-add-up", { fault: error }) : error;
  }
}

/** A win or a loss at stumping is kept only if each guess was the one that this server would have made. */
function stumpOutcomeOf(game: Game, lexicon: Lexicon) {
  if (game.mode !== "computer-guesses") return null;
  const { rules, turns, seed } = game;
  const followsBook = turns.every(
    ({ word }, at) => word === bookGuess(lexicon, { rules, turns: turns.slice(0, at) }, seed),
  );
  return followsBook ? judgeStump(game, lexicon).outcome : null;
}

/** A device's clock may be anything. */
const notAfter = (time: Date, latest: Date) =>
  new Date(Math.max(0, Math.min(time.getTime(), latest.getTime())));

/** Its id comes from the device, so a game that is sent again is found, and not added. */
export async function addOfflineGame(player: Viewer, sent: SentGame): Promise<{ id: string }> {
  const { id, choice, clues } = sent;
  if (sent.accountId && sent.accountId !== player.id) throw new Problem("another-players-game");
  const lexicon = await builtInLexicon(rulesOf(sent));
  const state = requireValidReplay(sent, lexicon);
  const isPuzzle = choice.mode === "player-guesses" && clues.length > 0;
  const row = {
    id,
    playerId: player.id,
    offline: true,
    stumpOutcome: stumpOutcomeOf(state, lexicon),
    ...(isPuzzle
      ? { kind: "puzzle" as const, level: choice.difficulty }
      : { kind: "casual" as const, choice }),
    ...(await builtInSource(choice)),
  };
  const movedAt = notAfter(sent.endedAt, now());
  return commit({ player: player.id }, async (tx) => {
    const known = await tx.game.findUnique({ where: { id } });
    if (known && known.playerId !== player.id) throw new Problem("another-players-game");
    if (known) return { id };
    await insertGame(tx, row, state);
    await tx.game.update({ where: { id }, data: { startedAt: notAfter(sent.startedAt, movedAt), movedAt } });
    return { id };
  });
}
