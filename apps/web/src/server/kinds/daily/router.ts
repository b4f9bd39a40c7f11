import { z } from "zod";
import { getGame } from "@/server/games/view";
import { shown } from "@/server/http/repeats";
import { Place, zoneOf } from "@/server/http/time-zones";
import { LIMITS, playerProcedure, procedure, router } from "@/server/http/trpc";
import { calendarOf, dailyResults, describeToday, startDaily } from "./daily";

export const dailyRouter = router({
  today: procedure.input(Place.nullish()).query(({ ctx, input }) => describeToday(ctx.viewer, zoneOf(input))),

  calendar: procedure.input(Place.nullish()).query(({ ctx, input }) => calendarOf(ctx.viewer, zoneOf(input))),

  start: playerProcedure
    .meta({ limit: LIMITS.start, view: getGame })
    .input(Place.extend({ number: z.int().optional() }).nullish())
    .mutation(({ ctx, input }) =>
      shown(getGame, ctx.viewer, startDaily(ctx.viewer, zoneOf(input), input?.number)),
    ),

  results: procedure
    .input(Place.extend({ number: z.int() }))
    .query(({ ctx, input }) => dailyResults(ctx.viewer, input.number, zoneOf(input))),
});
