import { DIFFICULTIES } from "@jotto/engine";
import { z } from "zod";
import { id, OneGame } from "@/server/http/inputs";
import { procedure, router } from "@/server/http/trpc";
import { getLeaderboard, getProfile, leaderboardFor } from "./leaderboard";
import { getMovement } from "./movement";

const Leaderboard = z.object({
  difficulty: z.enum(DIFFICULTIES),
  period: z.enum(["all", "week"]).default("all"),
});

export const leaderboardRouter = router({
  get: procedure.input(Leaderboard).query(({ ctx, input }) => getLeaderboard(ctx.viewer, input)),

  mine: procedure.query(({ ctx }) => leaderboardFor(ctx.viewer)),

  movement: procedure.input(OneGame).query(({ ctx, input }) => getMovement(ctx.viewer, input.gameId)),

  profile: procedure.input(z.object({ playerId: id })).query(({ input }) => getProfile(input.playerId)),
});
