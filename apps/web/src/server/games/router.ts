import { translatorFor } from "@jotto/messages/catalogues";
import { z } from "zod";
import type { Viewer } from "@/server/accounts/sessions";
import { OneGame, text, turn, word } from "@/server/http/inputs";
import { LIMITS, procedure } from "@/server/http/trpc";
import type { RequestFacts } from "@/server/platform/request-facts";
import { MOVES, type Move } from "@/shared/moves";
import { assist, diagnoseGame, hint } from "./assists";
import { askForClue, markLetters, play } from "./moves";
import { MARKS } from "./store";
import { withFindings, gamesInProgress, getGame } from "./view";

export const marks = z.record(text(16), z.enum(MARKS).nullable());

const firmMarks = z.record(text(16), z.enum(MARKS).exclude(["maybe"]));

const Reply = OneGame.extend({
  turn,
  reply: z.union([z.number(), z.literal("correct")], 'must be a number or "correct"'),
  placed: z.number().optional(),
  guess: word.optional(),
});

const moveProcedure = procedure.meta({ limit: LIMITS.move });

async function playAndExplain(
  { viewer, facts }: { viewer: Viewer | null; facts: RequestFacts },
  gameId: string,
  move: Move,
) {
  const view = await play(viewer, gameId, move);
  return withFindings(translatorFor(facts.locale), view);
}

export const gameProcedures = {
  get: procedure
    .input(OneGame)
    .query(async ({ ctx, input }) =>
      withFindings(translatorFor(ctx.facts.locale), await getGame(ctx.viewer, input.gameId)),
    ),

  inProgress: procedure.query(({ ctx }) => gamesInProgress(ctx.viewer)),

  guess: moveProcedure
    .input(OneGame.extend({ turn, word }))
    .mutation(({ ctx, input }) => playAndExplain(ctx, input.gameId, MOVES.guess(input))),

  reply: moveProcedure
    .input(Reply)
    .mutation(({ ctx, input }) => playAndExplain(ctx, input.gameId, MOVES.reply(input))),

  correct: moveProcedure
    .input(Reply)
    .mutation(({ ctx, input }) => playAndExplain(ctx, input.gameId, MOVES.correct(input))),

  score: moveProcedure
    .input(OneGame.extend({ turn }))
    .mutation(({ ctx, input }) => playAndExplain(ctx, input.gameId, MOVES.score(input.turn))),

  // A mutation, so that the player's word never appears in a URL.
  diagnose: moveProcedure
    .input(OneGame.extend({ word }))
    .mutation(({ ctx, input }) =>
      diagnoseGame(translatorFor(ctx.facts.locale), ctx.viewer, input.gameId, input.word),
    ),

  assist: moveProcedure
    .input(OneGame.extend({ turn: turn.optional(), marks: firmMarks.optional() }))
    .query(({ ctx, input }) =>
      assist(translatorFor(ctx.facts.locale), ctx.viewer, input.gameId, input.turn, input.marks),
    ),

  hint: procedure
    .meta({ limit: { count: 30, minutes: 1 } })
    .input(OneGame)
    .mutation(({ ctx, input }) => hint(ctx.viewer, input.gameId)),

  clue: moveProcedure.input(OneGame).mutation(({ ctx, input }) => askForClue(ctx.viewer, input.gameId)),

  resign: moveProcedure
    .input(OneGame)
    .mutation(({ ctx, input }) => playAndExplain(ctx, input.gameId, MOVES.resign())),

  mark: moveProcedure
    .input(OneGame.extend({ marks }))
    .mutation(({ ctx, input }) => markLetters(ctx.viewer, input.gameId, input.marks)),
};
