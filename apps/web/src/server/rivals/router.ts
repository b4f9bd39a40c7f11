import { z } from "zod";
import { requireViewer } from "@/server/accounts/sessions";
import { id } from "@/server/http/inputs";
import { procedure, router } from "@/server/http/trpc";
import { block, blockedBy, unblock } from "./blocks";
import { listRivals } from "./rivals";

const change = procedure.meta({ limit: { count: 30, minutes: 1 } }).input(z.object({ playerId: id }));

export const rivalRouter = router({
  list: procedure.query(({ ctx }) => listRivals(ctx.viewer)),

  blocked: procedure.query(({ ctx }) => blockedBy(ctx.viewer)),

  block: change.mutation(({ ctx, input }) => block(requireViewer(ctx.viewer), input.playerId)),

  unblock: change.mutation(({ ctx, input }) => unblock(requireViewer(ctx.viewer), input.playerId)),
});
