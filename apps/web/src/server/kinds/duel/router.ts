import { LEVELS } from "@jotto/engine";
import { z } from "zod";
import type { Viewer } from "@/server/accounts/sessions";
import { markLetters, play } from "@/server/games/moves";
import { marks } from "@/server/games/router";
import { id, name, reaction, seconds, turn, Variant, word } from "@/server/http/inputs";
import { shown } from "@/server/http/repeats";
import { LIMITS, playerProcedure, procedure, router } from "@/server/http/trpc";
import { type Move, MOVES } from "@/shared/moves";
import { getRatings } from "@/server/rankings/leaderboard";
import { callOffDuel, claimWin, createDuel, joinDuel, react, rematch } from "./seating";
import { getDuel, listedDuels, openDuels, requireSeat } from "./view";

const OneDuel = z.object({ duelId: id });
const Invitation = Variant.extend({
  word,
  opponent: z.enum(["friend", "computer"]),
  strategy: z.enum(LEVELS).default("smart"),
  name: name.optional(),
  rivalId: id.optional(),
  clockSeconds: seconds.optional(),
  rated: z.boolean().optional(),
  open: z.boolean().optional(),
});

const start = playerProcedure.meta({ limit: LIMITS.start, view: getDuel });
const moveProcedure = procedure.meta({ limit: LIMITS.move });

const requireOwnGameId = async (viewer: Viewer | null, duelId: string) =>
  (await requireSeat(viewer, duelId)).own.game.id;

/** Plays a move in the viewer's own game, for a client that knows only the duel's id. */
async function playInDuel(viewer: Viewer | null, duelId: string, move: Move) {
  await play(viewer, await requireOwnGameId(viewer, duelId), move);
  return getDuel(viewer, duelId);
}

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

  inProgress: procedure.query(({ ctx }) => openDuels(ctx.viewer?.id)),

  open: procedure.query(({ ctx }) => listedDuels(ctx.viewer)),

  ratings: procedure.query(({ ctx }) => getRatings(ctx.viewer)),

  guess: moveProcedure
    .input(OneDuel.extend({ turn, word }))
    .mutation(({ ctx, input }) => playInDuel(ctx.viewer, input.duelId, MOVES.guess(input))),

  mark: moveProcedure.input(OneDuel.extend({ marks })).mutation(async ({ ctx, input }) => {
    await markLetters(ctx.viewer, await requireOwnGameId(ctx.viewer, input.duelId), input.marks);
  }),

  resign: moveProcedure
    .input(OneDuel)
    .mutation(({ ctx, input }) => playInDuel(ctx.viewer, input.duelId, MOVES.resign())),

  claim: moveProcedure
    .meta({ view: getDuel })
    .input(OneDuel)
    .mutation(({ ctx, input }) => shown(getDuel, ctx.viewer, claimWin(ctx.viewer, input.duelId))),

  callOff: moveProcedure.input(OneDuel).mutation(({ ctx, input }) => callOffDuel(ctx.viewer, input.duelId)),

  react: procedure
    .meta({ limit: LIMITS.reaction })
    .input(OneDuel.extend({ reaction }))
    .mutation(({ ctx, input }) => react(ctx.viewer, input.duelId, input.reaction)),
});
