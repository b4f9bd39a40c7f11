import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { runtime } from "@/server/platform/runtime";
import { requireViewer } from "@/server/services/accounts/sessions";
import manifest from "../../../../../package.json";
import { createContext } from "./context";
import { guarded } from "./guards";
import { accountRouter } from "./routers/account";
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
import { reviewRouter } from "./routers/review";
import { bareProcedure, LIMITS, procedure, router } from "./trpc";

export const appRouter = router({
  account: accountRouter,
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
  review: reviewRouter,
  events: router({
    /** Says only that a match of the viewer's has changed. Pages then ask for their own views. */
    watch: procedure
      .meta({ limit: LIMITS.move })
      .subscription(({ ctx, signal }) => runtime().events.changesOf(requireViewer(ctx.viewer).id, signal)),
  }),
  system: router({ version: bareProcedure.query(() => ({ version: manifest.version })) }),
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
