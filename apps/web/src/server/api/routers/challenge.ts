import { DIFFICULTIES } from "@jotto/engine";
import { z } from "zod";
import { getGame } from "@/server/services/games/view";
import {
  challengesBy,
  createChallenge,
  getChallenge,
  startChallenge,
} from "@/server/services/kinds/challenge";
import { id, text, Variant, word } from "../inputs";
import { shown } from "../repeats";
import { LIMITS, playerProcedure, procedure, router } from "../trpc";

const OneChallenge = z.object({ challengeId: id });

const start = playerProcedure.meta({ limit: LIMITS.start });

export const challengeRouter = router({
  create: start
    .input(Variant.extend({ word, difficulty: z.enum(DIFFICULTIES) }))
    .mutation(({ ctx, input }) => createChallenge(ctx.viewer, input)),

  start: start
    .meta({ view: getGame })
    .input(OneChallenge.extend({ name: text(200).optional() }))
    .mutation(({ ctx, input }) =>
      shown(getGame, ctx.viewer, startChallenge(ctx.viewer, input.challengeId, input.name)),
    ),

  get: procedure.input(OneChallenge).query(({ ctx, input }) => getChallenge(ctx.viewer, input.challengeId)),

  mine: procedure.query(({ ctx }) => challengesBy(ctx.viewer, 50)),
});
