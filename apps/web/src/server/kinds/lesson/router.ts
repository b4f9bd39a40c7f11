import { z } from "zod";
import { Arriving } from "@/server/classes/router";
import { getGame } from "@/server/games/view";
import { shown } from "@/server/http/repeats";
import { LIMITS, playerProcedure } from "@/server/http/trpc";
import { startLesson } from "./start";

/** They are served under `class`. */
export const lessonProcedures = {
  start: playerProcedure
    .meta({ limit: LIMITS.start, view: getGame })
    .input(Arriving.and(z.object({ handOver: z.boolean().default(false) })))
    .mutation(({ ctx, input: { shareId, handOver, ...who } }) =>
      shown(getGame, ctx.viewer, startLesson(ctx.viewer, shareId, who, handOver)),
    ),
};
