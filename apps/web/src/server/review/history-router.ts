import { MODES, STATUSES } from "@jotto/engine";
import { z } from "zod";
import { id } from "@/server/http/inputs";
import { procedure, router } from "@/server/http/trpc";
import { listHistory, listsPlayedBy } from "./history";
import { statisticsOf } from "./statistics";

const HistoryQuery = z.object({
  cursor: id.nullish(),
  kind: z.literal("duel").optional(),
  mode: z.enum(MODES).optional(),
  status: z.enum(STATUSES).optional(),
  listId: id.nullish(),
});

export const historyRouter = router({
  list: procedure.input(HistoryQuery.prefault({})).query(({ ctx, input }) => listHistory(ctx.viewer, input)),

  lists: procedure.query(({ ctx }) => listsPlayedBy(ctx.viewer)),

  statistics: procedure.query(({ ctx }) => statisticsOf(ctx.viewer)),
});
