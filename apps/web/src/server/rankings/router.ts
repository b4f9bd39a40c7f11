import { DIFFICULTIES } from "@jotto/engine";
import { z } from "zod";
import { id } from "@/server/http/inputs";
import { procedure, router } from "@/server/http/trpc";
import { getLeaderboard, getProfile, leaderboardFor } from "./leaderboard";

const Leaderboard = z.object({
  difficulty: z.enum(DIFFICULTIES),
  period: z.enum(["all", "week"]).default("all"),
});

export const leaderboardRouter = router({
  get: procedure.input(Leaderboard).query(({ ctx, input }) => getLeaderboard(ctx.viewer, input)),

  mine: procedure.query(({ ctx }) => leaderboardFor(ctx.viewer)),

  profile: procedure.input(z.object({ playerId: id })).query(({ input }) => getProfile(input.playerId)),
});
