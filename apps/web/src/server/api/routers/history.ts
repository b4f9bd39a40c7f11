import { MODES, STATUSES } from "@jotto/engine";
import { z } from "zod";
import { listHistory } from "@/server/services/history/history";
import { statisticsOf } from "@/server/services/history/statistics";
import { id } from "../inputs";
import { procedure, router } from "../trpc";

const HistoryQuery = z.object({
  cursor: id.nullish(),
  mode: z.enum(MODES).optional(),
  status: z.enum(STATUSES).optional(),
  listId: id.nullish(),
});

export const historyRouter = router({
  list: procedure.input(HistoryQuery.prefault({})).query(({ ctx, input }) => listHistory(ctx.viewer, input)),

  statistics: procedure.query(({ ctx }) => statisticsOf(ctx.viewer)),
});
