import { z } from "zod";
import { getReview } from "@/server/services/review";
import { id } from "../inputs";
import { procedure, router } from "../trpc";

export const reviewRouter = router({
  get: procedure
    .meta({ limit: { count: 30, minutes: 1 } })
    .input(z.object({ gameId: id }))
    .query(({ ctx, input }) => getReview(ctx.viewer, input.gameId)),
});
