import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { z } from "zod";
import { now, runtime } from "@/server/platform/runtime";
import { requireViewer } from "@/server/services/accounts/sessions";
import { notePresent } from "@/server/services/matches/presence";
import manifest from "../../../../../package.json";
import { createContext } from "./context";
import { guarded } from "./guards";
import { id } from "./inputs";
import { accountRouter } from "./routers/account";
import { adminRouter } from "./routers/admin";
import { analysisRouter } from "./routers/analysis";
import { challengeRouter } from "./routers/challenge";
import { classRouter } from "./routers/class";
import { dailyRouter } from "./routers/daily";
import { duelRouter } from "./routers/duel";
import { gameRouter } from "./routers/game";
import { historyRouter } from "./routers/history";
import { leaderboardRouter } from "./routers/leaderboard";
import { listRouter } from "./routers/list";
import { puzzleRouter } from "./routers/puzzle";
import { raceRouter } from "./routers/race";
import { reviewRouter } from "./routers/review";
import { bareProcedure, LIMITS, procedure, router } from "./trpc";

export const appRouter = router({
  account: accountRouter,
  admin: adminRouter,
  analysis: analysisRouter,
  challenge: challengeRouter,
  class: classRouter,
  daily: dailyRouter,
  duel: duelRouter,
  game: gameRouter,
  history: historyRouter,
  leaderboard: leaderboardRouter,
  list: listRouter,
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
export type { UploadAnswer } from "./list-files";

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
