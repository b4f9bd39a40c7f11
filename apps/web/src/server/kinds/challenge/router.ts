import { DIFFICULTIES } from "@jotto/engine";
import { z } from "zod";
import { getGame } from "@/server/games/view";
import { id, name, Variant, word } from "@/server/http/inputs";
import { shown } from "@/server/http/repeats";
import { LIMITS, playerProcedure, procedure, router } from "@/server/http/trpc";
import { challengesBy, createChallenge, getChallenge, startChallenge } from "./challenge";

const OneChallenge = z.object({ challengeId: id });

const start = playerProcedure.meta({ limit: LIMITS.start });

export const challengeRouter = router({
  create: start
    .input(Variant.extend({ word, difficulty: z.enum(DIFFICULTIES) }))
    .mutation(({ ctx, input }) => createChallenge(ctx.viewer, input)),

  start: start
    .meta({ view: getGame })
    .input(OneChallenge.extend({ name: name.optional() }))
    .mutation(({ ctx, input }) =>
      shown(getGame, ctx.viewer, startChallenge(ctx.viewer, input.challengeId, input.name)),
    ),

  get: procedure.input(OneChallenge).query(({ ctx, input }) => getChallenge(ctx.viewer, input.challengeId)),

  mine: procedure.query(({ ctx }) => challengesBy(ctx.viewer, 50)),
});
