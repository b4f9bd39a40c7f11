import { z } from "zod";
import { describeClass, setShared, startClassGame } from "@/server/services/kinds/class/link";
import { classResults, forgetClass, pastClasses } from "@/server/services/kinds/class/results";
import { ClassTable, id, name } from "../inputs";
import { LIMITS, memberProcedure, playerProcedure, procedure, router } from "../trpc";

const OneLink = z.object({ shareId: id });

const change = memberProcedure.meta({ limit: { count: 30, minutes: 1 } });

export const classRouter = router({
  share: change
    .input(z.object({ listId: id, shared: z.boolean() }))
    .mutation(({ ctx, input }) => setShared(ctx.viewer, input.listId, input.shared)),

  results: memberProcedure.input(ClassTable).query(({ ctx, input }) => classResults(ctx.viewer, input)),

  past: procedure.query(({ ctx }) => pastClasses(ctx.viewer)),

  forget: change
    .input(z.object({ classId: id }))
    .mutation(({ ctx, input }) => forgetClass(ctx.viewer, input.classId)),

  get: procedure.input(OneLink).query(({ ctx, input }) => describeClass(ctx.viewer, input.shareId)),

  start: playerProcedure
    .meta({ limit: LIMITS.start })
    .input(OneLink.extend({ name }))
    .mutation(({ ctx, input }) => startClassGame(ctx.viewer, input.shareId, input.name)),
});
