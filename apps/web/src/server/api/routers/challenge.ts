import { DIFFICULTIES } from "@jotto/engine";
import { z } from "zod";
import {
  challengesBy,
  createChallenge,
  getChallenge,
  startChallenge,
} from "@/server/services/kinds/challenge";
import { id, text, Variant, word } from "../inputs";
import { LIMITS, playerProcedure, procedure, router } from "../trpc";

const OneChallenge = z.object({ challengeId: id });

const start = playerProcedure.meta({ limit: LIMITS.start });

export const challengeRouter = router({
  create: start
    .input(Variant.extend({ word, difficulty: z.enum(DIFFICULTIES) }))
    .mutation(({ ctx, input }) => createChallenge(ctx.viewer, input)),

  start: start
    .input(OneChallenge.extend({ name: text(200).optional() }))
    .mutation(({ ctx, input }) => startChallenge(ctx.viewer, input.challengeId, input.name)),

  get: procedure.input(OneChallenge).query(({ ctx, input }) => getChallenge(ctx.viewer, input.challengeId)),

  mine: procedure.query(({ ctx }) => challengesBy(ctx.viewer, 50)),
});
