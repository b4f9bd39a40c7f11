import { DIFFICULTIES } from "@jotto/engine";
import { z } from "zod";
import { getGame } from "@/server/games/view";
import { language, OneGame } from "@/server/http/inputs";
import { shown } from "@/server/http/repeats";
import { LIMITS, playerProcedure, procedure, router } from "@/server/http/trpc";
import { puzzleProgress, puzzleSheet, startPuzzle } from "./puzzle";
import { getPuzzleResult, puzzleRatingOf } from "./rating";

const OfLevel = z.object({ level: z.enum(DIFFICULTIES), language });

export const puzzleRouter = router({
  start: playerProcedure
    .meta({ limit: LIMITS.start, view: getGame })
    .input(OfLevel.partial().prefault({}))
    .mutation(({ ctx, input }) =>
      shown(getGame, ctx.viewer, startPuzzle(ctx.viewer, input.level, input.language)),
    ),

  progress: procedure.query(({ ctx }) => puzzleProgress(ctx.viewer)),

  rating: procedure.query(({ ctx }) => puzzleRatingOf(ctx.viewer)),

  result: procedure.input(OneGame).query(({ ctx, input }) => getPuzzleResult(ctx.viewer, input.gameId)),

  sheet: procedure
    .meta({ limit: { count: 30, minutes: 1 } })
    .input(OfLevel.extend({ number: z.int().min(1).max(999_999) }))
    .query(({ input }) => puzzleSheet(input.level, input.number, input.language)),
});
