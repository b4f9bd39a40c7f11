import { LEVELS } from "@jotto/engine";
import { z } from "zod";
import { getRatings } from "@/server/services/boards/leaderboard";
import { claimWin, giveUpDuel, guessInDuel, markInDuel, watchDuel } from "@/server/services/kinds/duel/moves";
import { callOffDuel, createDuel, joinDuel, rematch } from "@/server/services/kinds/duel/seating";
import { getDuel, listedDuels, openDuels } from "@/server/services/kinds/duel/view";
import { id, marks, name, seconds, turn, Variant, word } from "../inputs";
import { shown } from "../repeats";
import { LIMITS, playerProcedure, procedure, router } from "../trpc";

const OneDuel = z.object({ duelId: id });
const Invitation = Variant.extend({
  word,
  opponent: z.enum(["friend", "computer"]),
  strategy: z.enum(LEVELS).default("smart"),
  name: name.optional(),
  clockSeconds: seconds.optional(),
  rated: z.boolean().optional(),
  open: z.boolean().optional(),
});

const start = playerProcedure.meta({ limit: LIMITS.start, view: getDuel });
const move = procedure.meta({ limit: LIMITS.move });

export const duelRouter = router({
  create: start
    .input(Invitation)
    .mutation(({ ctx, input: { opponent, strategy, ...terms } }) =>
      shown(
        getDuel,
        ctx.viewer,
        createDuel(ctx.viewer, { ...terms, strategy: opponent === "computer" ? strategy : undefined }),
      ),
    ),

  join: start
    .input(OneDuel.extend({ word, name: name.optional() }))
    .mutation(({ ctx, input }) =>
      shown(getDuel, ctx.viewer, joinDuel(ctx.viewer, input.duelId, input.word, input.name)),
    ),

  rematch: start
    .input(OneDuel.extend({ word }))
    .mutation(({ ctx, input }) => shown(getDuel, ctx.viewer, rematch(ctx.viewer, input.duelId, input.word))),

  get: procedure.input(OneDuel).query(({ ctx, input }) => getDuel(ctx.viewer, input.duelId)),

  inProgress: procedure.query(({ ctx }) => openDuels(ctx.viewer)),

  open: procedure.query(({ ctx }) => listedDuels(ctx.viewer)),

  ratings: procedure.query(({ ctx }) => getRatings(ctx.viewer)),

  watch: move
    .input(OneDuel)
    .subscription(({ ctx, input, signal }) => watchDuel(ctx.viewer, input.duelId, signal)),

  guess: move
    .input(OneDuel.extend({ turn, word }))
    .mutation(({ ctx, input }) => guessInDuel(ctx.viewer, input.duelId, input)),

  mark: move
    .input(OneDuel.extend({ marks }))
    .mutation(({ ctx, input }) => markInDuel(ctx.viewer, input.duelId, input.marks)),

  resign: move
    .meta({ view: getDuel })
    .input(OneDuel)
    .mutation(({ ctx, input }) => shown(getDuel, ctx.viewer, giveUpDuel(ctx.viewer, input.duelId))),

  claim: move
    .meta({ view: getDuel })
    .input(OneDuel)
    .mutation(({ ctx, input }) => shown(getDuel, ctx.viewer, claimWin(ctx.viewer, input.duelId))),

  callOff: move.input(OneDuel).mutation(({ ctx, input }) => callOffDuel(ctx.viewer, input.duelId)),
});
