import { z } from "zod";
import { dailyResults, describeToday, startDaily } from "@/server/services/kinds/daily";
import { LIMITS, playerProcedure, procedure, router } from "../trpc";

export const dailyRouter = router({
  today: procedure.query(({ ctx }) => describeToday(ctx.viewer)),

  start: playerProcedure.meta({ limit: LIMITS.start }).mutation(({ ctx }) => startDaily(ctx.viewer)),

  results: procedure
    .input(z.object({ number: z.int() }))
    .query(({ ctx, input }) => dailyResults(ctx.viewer, input.number)),
});
