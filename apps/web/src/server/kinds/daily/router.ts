import { z } from "zod";
import { getGame } from "@/server/games/view";
import { language } from "@/server/http/inputs";
import { shown } from "@/server/http/repeats";
import { Place, zoneOf } from "@/server/http/time-zones";
import { LIMITS, playerProcedure, procedure, router } from "@/server/http/trpc";
import { calendarOf, dailyResults, describeToday, startDaily, type Edition } from "./daily";

const Asking = Place.extend({ language });

const editionOf = (input?: z.infer<typeof Asking> | null): Edition => ({
  timeZone: zoneOf(input),
  language: input?.language ?? "en",
});

export const dailyRouter = router({
  today: procedure
    .input(Asking.nullish())
    .query(({ ctx, input }) => describeToday(ctx.viewer, editionOf(input))),

  calendar: procedure
    .input(Asking.nullish())
    .query(({ ctx, input }) => calendarOf(ctx.viewer, editionOf(input))),

  start: playerProcedure
    .meta({ limit: LIMITS.start, view: getGame })
    .input(Asking.extend({ number: z.int().optional() }).nullish())
    .mutation(({ ctx, input }) =>
      shown(getGame, ctx.viewer, startDaily(ctx.viewer, editionOf(input), input?.number)),
    ),

  results: procedure
    .input(Asking.extend({ number: z.int() }))
    .query(({ ctx, input }) => dailyResults(ctx.viewer, input.number, editionOf(input))),
});
