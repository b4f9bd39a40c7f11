import { translatorFor } from "@jotto/messages/catalogues";
import { z } from "zod";
import { Variant, word } from "@/server/http/inputs";
import { procedure, router } from "@/server/http/trpc";
import { getAnalysis } from "./analysis";

const MOST_ROWS = 30;

const count = z.int().min(0);
const turns = z
  .array(z.object({ word, jots: count, placed: count.optional(), correct: z.boolean().optional() }))
  .max(MOST_ROWS, `must have at most ${MOST_ROWS} guesses`);

export const analysisRouter = router({
  get: procedure
    .meta({ limit: { count: 120, minutes: 1 } })
    .input(Variant.extend({ turns, secretsOnly: z.boolean().optional() }))
    .query(({ ctx, input }) => getAnalysis(translatorFor(ctx.facts.locale), ctx.viewer, input)),
});
