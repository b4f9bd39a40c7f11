import { z } from "zod";
import { getAnalysis } from "@/server/services/history/analysis";
import { Variant, word } from "../inputs";
import { procedure, router } from "../trpc";

const MOST_ROWS = 30;

const count = z.int().min(0);
const turns = z
  .array(z.object({ word, jots: count, placed: count.optional() }))
  .max(MOST_ROWS, `must have at most ${MOST_ROWS} guesses`);

export const analysisRouter = router({
  get: procedure
    .meta({ limit: { count: 120, minutes: 1 } })
    .input(Variant.extend({ turns, secretsOnly: z.boolean().optional() }))
    .query(({ ctx, input }) => getAnalysis(ctx.viewer, input)),
});
