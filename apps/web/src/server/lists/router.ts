import { z } from "zod";
import { id, language, OneLink, text, title, word } from "@/server/http/inputs";
import { memberProcedure, procedure, router } from "@/server/http/trpc";
import { deleteList, editWords, renameList } from "./editing";
import { copyList, getSharedList, setListShared } from "./sharing";
import { listStarters } from "./starters";
import { listsOf, searchList } from "./store";

const OneList = z.object({ listId: id });
const words = z.array(word).max(1000).default([]);
const change = z
  .array(z.object({ word, to: word.optional(), clue: text(200).optional() }))
  .max(1000)
  .default([]);

const owner = memberProcedure.meta({ limit: { count: 120, minutes: 1 } });

export const listRouter = router({
  mine: procedure.query(({ ctx }) => listsOf(ctx.viewer)),

  starters: procedure
    .input(z.object({ language }).nullish())
    .query(({ input }) => listStarters(input?.language)),

  share: owner
    .input(OneList.extend({ shared: z.boolean() }))
    .mutation(({ ctx, input }) => setListShared(ctx.viewer, input.listId, input.shared)),

  shared: procedure
    .meta({ limit: { count: 60, minutes: 1 } })
    .input(OneLink)
    .query(({ input }) => getSharedList(input.shareId)),

  copy: memberProcedure
    .meta({ limit: { count: 60, minutes: 10 } })
    .input(OneLink)
    .mutation(({ ctx, input }) => copyList(ctx.viewer, input.shareId)),

  get: owner
    .input(OneList.extend({ query: word.default("") }))
    .query(({ ctx, input }) => searchList(ctx.viewer, input.listId, input.query)),

  edit: owner
    .input(OneList.extend({ add: words, remove: words, change }))
    .mutation(({ ctx, input }) => editWords(ctx.viewer, input.listId, input)),

  rename: owner
    .input(OneList.extend({ name: title }))
    .mutation(({ ctx, input }) => renameList(ctx.viewer, input.listId, input.name)),

  delete: owner.input(OneList).mutation(({ ctx, input }) => deleteList(ctx.viewer, input.listId)),
});
