import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { z } from "zod";
import { requireViewer } from "@/server/accounts/sessions";
import { adminRouter } from "@/server/admin/router";
import { classProcedures } from "@/server/classes/router";
import { gameProcedures } from "@/server/games/router";
import { createContext } from "@/server/http/context";
import { guarded } from "@/server/http/guards";
import { id } from "@/server/http/inputs";
import { bareProcedure, LIMITS, procedure, router } from "@/server/http/trpc";
import { challengeRouter } from "@/server/kinds/challenge/router";
import { dailyRouter } from "@/server/kinds/daily/router";
import { duelRouter } from "@/server/kinds/duel/router";
import { lessonProcedures } from "@/server/kinds/lesson/router";
import { puzzleRouter } from "@/server/kinds/puzzle/router";
import { classRaceProcedures, raceRouter } from "@/server/kinds/race/router";
import { soloProcedures } from "@/server/kinds/solo/router";
import { listRouter } from "@/server/lists/router";
import { notePresent } from "@/server/matches/presence";
import { now, runtime } from "@/server/platform/runtime";
import { accountRouter } from "@/server/players/router";
import { ladderRouter, progressRouter } from "@/server/progress/router";
import { leaderboardRouter } from "@/server/rankings/router";
import { analysisRouter } from "@/server/review/analysis-router";
import { historyRouter } from "@/server/review/history-router";
import { reviewRouter } from "@/server/review/router";
import manifest from "../../../../../package.json";

export const appRouter = router({
  account: accountRouter,
  admin: adminRouter,
  analysis: analysisRouter,
  challenge: challengeRouter,
  class: { ...classProcedures, ...lessonProcedures, ...classRaceProcedures },
  daily: dailyRouter,
  duel: duelRouter,
  game: { ...gameProcedures, ...soloProcedures },
  history: historyRouter,
  ladder: ladderRouter,
  leaderboard: leaderboardRouter,
  list: listRouter,
  progress: progressRouter,
  puzzle: puzzleRouter,
  race: raceRouter,
  review: reviewRouter,
  events: router({
    /** Says only that a match of the viewer's has changed. Pages then ask for their own views. */
    watch: procedure
      .meta({ limit: LIMITS.move })
      .subscription(({ ctx, signal }) => runtime().events.changesOf(requireViewer(ctx.viewer).id, signal)),

    /** Says that the viewer has a match's page in view. */
    here: procedure
      .meta({ limit: LIMITS.move })
      .input(z.object({ matchId: id }))
      .mutation(({ ctx, input }) => notePresent(ctx.viewer, input.matchId)),
  }),
  system: router({
    version: bareProcedure.query(() => ({ version: manifest.version })),
    /** Deadlines are by this clock, which a device's may not match. */
    time: bareProcedure.query(() => now().toISOString()),
  }),
});

export type AppRouter = typeof appRouter;
export type { UploadAnswer } from "@/server/lists/files";

export const handleTrpc = guarded((request) =>
  fetchRequestHandler({
    endpoint: "/api/trpc",
    req: request,
    router: appRouter,
    maxBatchSize: 10,
    createContext: ({ resHeaders }) => createContext(request.headers, resHeaders),
    responseMeta: () => ({ headers: { "cache-control": "no-store, no-transform" } }),
  }),
);
