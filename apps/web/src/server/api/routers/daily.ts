import { z } from "zod";
import { calendarOf, dailyResults, describeToday, startDaily } from "@/server/services/kinds/daily";
import { timeZone } from "../inputs";
import { LIMITS, playerProcedure, procedure, router } from "../trpc";

const InZone = z.object({ timeZone });

export const dailyRouter = router({
  today: procedure
    .input(InZone.nullish())
    .query(({ ctx, input }) => describeToday(ctx.viewer, input?.timeZone)),

  calendar: procedure
    .input(InZone.nullish())
    .query(({ ctx, input }) => calendarOf(ctx.viewer, input?.timeZone)),

  start: playerProcedure
    .meta({ limit: LIMITS.start })
    .input(InZone.extend({ number: z.int().optional() }).nullish())
    .mutation(({ ctx, input }) => startDaily(ctx.viewer, input?.timeZone, input?.number)),

  results: procedure
    .input(InZone.extend({ number: z.int() }))
    .query(({ ctx, input }) => dailyResults(ctx.viewer, input.number, input.timeZone)),
});
