import { z } from "zod";
import { describeToday, startDaily } from "@/server/services/daily/daily";
import { dailyResults } from "@/server/services/daily/results";
import { LIMITS } from "../limits";
import { playerProcedure, procedure, router } from "../trpc";

export const dailyRouter = router({
  today: procedure.query(({ ctx }) => describeToday(ctx.viewer)),

  start: playerProcedure.meta({ limit: LIMITS.start }).mutation(({ ctx }) => startDaily(ctx.viewer)),

  results: procedure
    .input(z.object({ number: z.int() }))
    .query(({ ctx, input }) => dailyResults(ctx.viewer, input.number)),
});
