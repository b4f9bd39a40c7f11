import { z } from "zod";
import { getComparison, getReview } from "@/server/services/history/review";
import { id } from "../inputs";
import { procedure, router } from "../trpc";

const ofOneGame = procedure.meta({ limit: { count: 30, minutes: 1 } }).input(z.object({ gameId: id }));

export const reviewRouter = router({
  get: ofOneGame.query(({ ctx, input }) => getReview(ctx.viewer, input.gameId)),
  comparison: ofOneGame.query(({ ctx, input }) => getComparison(ctx.viewer, input.gameId)),
});
