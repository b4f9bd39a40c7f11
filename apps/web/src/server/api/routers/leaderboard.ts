import { DIFFICULTIES } from "@jotto/engine";
import { z } from "zod";
import { boardFor, getLeaderboard, getProfile } from "@/server/services/boards/leaderboard";
import { id } from "../inputs";
import { procedure, router } from "../trpc";

const Board = z.object({ difficulty: z.enum(DIFFICULTIES), period: z.enum(["all", "week"]).default("all") });

export const leaderboardRouter = router({
  get: procedure.input(Board).query(({ ctx, input }) => getLeaderboard(ctx.viewer, input)),

  mine: procedure.query(({ ctx }) => boardFor(ctx.viewer)),

  profile: procedure.input(z.object({ playerId: id })).query(({ input }) => getProfile(input.playerId)),
});
