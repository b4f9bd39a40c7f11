import { z } from "zod";
import { Arriving } from "@/server/classes/router";
import { Problem } from "@/shared/problem";
import { findGames } from "@/server/games/store";
import { getGame, present } from "@/server/games/view";
import { LIMITS, playerProcedure } from "@/server/http/trpc";
import { startLesson } from "./start";

/** They are served under `class`. */
export const lessonProcedures = {
  start: playerProcedure
    .meta({ limit: LIMITS.start, view: getGame })
    .input(Arriving.and(z.object({ handOver: z.boolean().default(false) })))
    .mutation(async ({ ctx, input: { shareId, handOver, ...who } }) => {
      // The same pupil's other device may have taken the game since. This one was let in, and is shown it all the same.
      const [game] = await findGames({ where: await startLesson(ctx.viewer, shareId, who, handOver) });
      if (!game) throw new Problem("no-such-game");
      return present(game);
    }),
};
