import { DIFFICULTIES, STRATEGIES } from "@jotto/engine";
import { z } from "zod";
import { assist, explainStump, hint } from "@/server/services/games/assists";
import { askForClue, correct, giveUp, guess, markLetters, reply, score } from "@/server/services/games/moves";
import { requireOwnGame } from "@/server/services/games/store";
import { gamesInProgress, getGame } from "@/server/services/games/view";
import { getOpenRanked, startGame } from "@/server/services/kinds/solo";
import { id, marks, turn, Variant, word } from "../inputs";
import { shown } from "../repeats";
import { LIMITS, playerProcedure, procedure, router } from "../trpc";

/** The API calls a list's id `dictionaryId`. Inside, that name is kept for a version of some words. */
const WordChoice = Variant.extend({ dictionaryId: id.optional() });

const GameChoice = z.discriminatedUnion("mode", [
  WordChoice.extend({
    mode: z.literal("player-guesses"),
    difficulty: z.enum(DIFFICULTIES),
    ranked: z.boolean().optional(),
    englishGuesses: z.boolean().optional(),
    bank: z.boolean().optional(),
  }),
  WordChoice.extend({
    mode: z.literal("computer-guesses"),
    strategy: z.enum(STRATEGIES),
    word: word.optional(),
  }),
]);

const OneGame = z.object({ gameId: id });
const Reply = OneGame.extend({
  turn,
  reply: z.union([z.number(), z.literal("correct")], 'must be a number or "correct"'),
  placed: z.number().optional(),
  guess: word.optional(),
});

const move = procedure.meta({ limit: LIMITS.move });

export const gameRouter = router({
  start: playerProcedure
    .meta({ limit: LIMITS.start, view: getGame })
    .input(GameChoice)
    .mutation(({ ctx, input: { dictionaryId, ...choice } }) =>
      shown(getGame, ctx.viewer, startGame(ctx.viewer, { ...choice, listId: dictionaryId })),
    ),

  get: procedure.input(OneGame).query(({ ctx, input }) => getGame(ctx.viewer, input.gameId)),

  inProgress: procedure.query(({ ctx }) => gamesInProgress(ctx.viewer)),

  openRanked: procedure
    .input(z.object({ difficulty: z.enum(DIFFICULTIES) }))
    .query(async ({ ctx, input }) => (await getOpenRanked(ctx.viewer, input.difficulty))?.id ?? null),

  guess: move
    .input(OneGame.extend({ turn, word }))
    .mutation(({ ctx, input }) => guess(ctx.viewer, input.gameId, input)),

  reply: move.input(Reply).mutation(({ ctx, input }) => reply(ctx.viewer, input.gameId, input)),

  correct: move.input(Reply).mutation(({ ctx, input }) => correct(ctx.viewer, input.gameId, input)),

  score: move
    .input(OneGame.extend({ turn }))
    .mutation(({ ctx, input }) => score(ctx.viewer, input.gameId, input.turn)),

  // A mutation, so that the player's word is in no address.
  diagnose: move
    .input(OneGame.extend({ word }))
    .mutation(({ ctx, input }) => explainStump(ctx.viewer, input.gameId, input.word)),

  assist: move
    .input(OneGame.extend({ turn: turn.optional() }))
    .query(({ ctx, input }) => assist(ctx.viewer, input.gameId, input.turn)),

  hint: procedure
    .meta({ limit: { count: 30, minutes: 1 } })
    .input(OneGame)
    .mutation(({ ctx, input }) => hint(ctx.viewer, input.gameId)),

  clue: move.input(OneGame).mutation(({ ctx, input }) => askForClue(ctx.viewer, input.gameId)),

  resign: move.input(OneGame).mutation(({ ctx, input }) => giveUp(ctx.viewer, input.gameId)),

  mark: move
    .input(OneGame.extend({ marks }))
    .mutation(async ({ ctx, input }) =>
      markLetters(await requireOwnGame(ctx.viewer, input.gameId), input.marks),
    ),
});
