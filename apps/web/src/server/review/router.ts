import { translatorFor } from "@jotto/messages/catalogues";
import { z } from "zod";
import { OneGame, OneLink } from "@/server/http/inputs";
import { procedure, router } from "@/server/http/trpc";
import { getHighlights } from "./highlights";
import { getComparison, getReview, getSharedGame, getSharedReview, setReviewShared } from "./review";

const limited = procedure.meta({ limit: { count: 30, minutes: 1 } });

export const reviewRouter = router({
  get: limited
    .input(OneGame)
    .query(({ ctx, input }) => getReview(translatorFor(ctx.facts.locale), ctx.viewer, input.gameId)),

  comparison: limited.input(OneGame).query(({ ctx, input }) => getComparison(ctx.viewer, input.gameId)),

  highlights: limited.input(OneGame).query(({ ctx, input }) => getHighlights(ctx.viewer, input.gameId)),

  share: limited
    .input(OneGame.extend({ shared: z.boolean() }))
    .mutation(({ ctx, input }) => setReviewShared(ctx.viewer, input.gameId, input.shared)),

  sharedGame: procedure.input(OneLink).query(({ input }) => getSharedGame(input.shareId)),

  shared: procedure
    // Room for a class behind one address.
    .meta({ limit: { count: 60, minutes: 1 } })
    .input(OneLink)
    .query(({ ctx, input }) => getSharedReview(translatorFor(ctx.facts.locale), input.shareId)),
});
