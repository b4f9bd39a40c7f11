import { z } from "zod";
import { describeClass, setShared, startClassGame } from "@/server/services/classes/class-link";
import { classResults } from "@/server/services/classes/results";
import { id, text } from "../inputs";
import { LIMITS } from "../limits";
import { memberProcedure, playerProcedure, procedure, router } from "../trpc";

const OneLink = z.object({ shareId: id });
const OneList = z.object({ listId: id });

export const classRouter = router({
  share: memberProcedure
    .meta({ limit: { count: 30, minutes: 1 } })
    .input(OneList.extend({ shared: z.boolean() }))
    .mutation(({ ctx, input }) => setShared(ctx.viewer, input.listId, input.shared)),

  results: memberProcedure.input(OneList).query(({ ctx, input }) => classResults(ctx.viewer, input.listId)),

  get: procedure.input(OneLink).query(({ ctx, input }) => describeClass(ctx.viewer, input.shareId)),

  start: playerProcedure
    .meta({ limit: LIMITS.start })
    .input(OneLink.extend({ name: text(200) }))
    .mutation(({ ctx, input }) => startClassGame(ctx.viewer, input.shareId, input.name)),
});
