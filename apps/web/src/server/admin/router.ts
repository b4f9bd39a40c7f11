import { z } from "zod";
import { id, name, text } from "@/server/http/inputs";
import { LIMITS, memberProcedure, router } from "@/server/http/trpc";
import { withdrawLink } from "./links";
import { getOverview, requireAdmin } from "./overview";
import { changePlayer, describePlayer, findPlayers, renamePlayer } from "./players";

const adminProcedure = memberProcedure.meta({ limit: LIMITS.move }).use(async ({ ctx, next }) => {
  await requireAdmin(ctx.viewer);
  return next();
});

const OnePlayer = z.object({ playerId: id });

export const adminRouter = router({
  overview: adminProcedure.query(getOverview),

  find: adminProcedure.input(z.object({ name })).query(({ input }) => findPlayers(input.name)),

  player: adminProcedure.input(OnePlayer).query(({ input }) => describePlayer(input.playerId)),

  rename: adminProcedure
    .input(OnePlayer.extend({ name }))
    .mutation(({ ctx, input }) => renamePlayer(ctx.viewer, input.playerId, input.name)),

  change: adminProcedure
    .input(OnePlayer.extend({ change: z.enum(["hide", "show", "ban", "unban", "recovery-code"]) }))
    .mutation(({ ctx, input }) => changePlayer(ctx.viewer, input.playerId, input.change)),

  withdraw: adminProcedure
    .input(z.object({ link: text(500) }))
    .mutation(({ ctx, input }) => withdrawLink(ctx.viewer, input.link)),
});
