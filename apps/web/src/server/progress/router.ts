import { LESSONS } from "@jotto/engine";
import { translatorFor } from "@jotto/messages/catalogues";
import { z } from "zod";
import { language } from "@/server/http/inputs";
import { LIMITS, playerProcedure, procedure, router } from "@/server/http/trpc";
import { exercisesFor, finishLesson, ladderOf } from "./ladder";
import { getProgress } from "./progress";

const OneLesson = z.object({ lesson: z.enum(LESSONS) });

export const progressRouter = router({
  get: procedure
    .meta({ limit: LIMITS.move })
    .input(z.object({ wait: z.boolean().optional() }).nullish())
    .query(({ ctx, input }) => getProgress(ctx.viewer, input?.wait ?? true)),
});

export const ladderRouter = router({
  get: procedure.query(({ ctx }) => ladderOf(ctx.viewer)),

  exercises: procedure
    .meta({ limit: LIMITS.start })
    .input(OneLesson.extend({ seed: z.int().min(1).max(999_999), language }))
    .query(({ ctx, input }) => exercisesFor(translatorFor(ctx.facts.locale), input)),

  finish: playerProcedure
    .meta({ limit: LIMITS.start })
    .input(OneLesson)
    .mutation(({ ctx, input }) => finishLesson(ctx.viewer, input.lesson)),
});
