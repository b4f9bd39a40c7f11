import { z } from "zod";
import { requireViewer } from "@/server/accounts/sessions";
import { id } from "@/server/http/inputs";
import { LIMITS, procedure, router } from "@/server/http/trpc";
import { runtime } from "@/server/platform/runtime";
import { needsOf } from "./needs";
import { noteBoardInView, notePresent } from "./presence";

const frequent = procedure.meta({ limit: LIMITS.move });

export const eventsRouter = router({
  /** Says only that a match of the viewer's has changed. Pages then ask for their own views. */
  watch: frequent
    .input(z.object({ pulse: z.boolean().optional() }).nullish())
    .subscription(({ ctx, input, signal }) =>
      runtime().events.changesOf(requireViewer(ctx.viewer).id, signal, input?.pulse),
    ),

  /** Says that the viewer has a match's page in view. With `lobby`, that does not show a board yet. */
  here: frequent
    .input(z.object({ matchId: id, lobby: z.boolean().optional() }))
    .mutation(async ({ ctx, input }) => {
      await notePresent(ctx.viewer, input.matchId);
      if (!input.lobby) await noteBoardInView(ctx.viewer, input.matchId);
    }),

  needs: procedure.query(({ ctx }) => needsOf(ctx.viewer?.id)),
});
