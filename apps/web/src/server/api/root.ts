import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { adminRouter } from "@/server/admin/router";
import { classProcedures } from "@/server/classes/router";
import { gameProcedures } from "@/server/games/router";
import { createContext } from "@/server/http/context";
import { guarded } from "@/server/http/guards";
import { bareProcedure, router } from "@/server/http/trpc";
import { challengeRouter } from "@/server/kinds/challenge/router";
import { dailyRouter } from "@/server/kinds/daily/router";
import { duelRouter } from "@/server/kinds/duel/router";
import { lessonProcedures } from "@/server/kinds/lesson/router";
import { puzzleRouter } from "@/server/kinds/puzzle/router";
import { classRaceProcedures, raceRouter } from "@/server/kinds/race/router";
import { soloProcedures } from "@/server/kinds/solo/router";
import { listRouter } from "@/server/lists/router";
import { eventsRouter } from "@/server/matches/router";
import { now } from "@/server/platform/runtime";
import { accountRouter } from "@/server/players/router";
import { ladderRouter, progressRouter } from "@/server/progress/router";
import { pushRouter } from "@/server/push/router";
import { leaderboardRouter } from "@/server/rankings/router";
import { analysisRouter } from "@/server/review/analysis-router";
import { historyRouter } from "@/server/review/history-router";
import { reviewRouter } from "@/server/review/router";
import { rivalRouter } from "@/server/rivals/router";
import manifest from "../../../../../package.json";

export const appRouter = router({
  account: accountRouter,
  admin: adminRouter,
  analysis: analysisRouter,
  challenge: challengeRouter,
  class: { ...classProcedures, ...lessonProcedures, ...classRaceProcedures },
  daily: dailyRouter,
  duel: duelRouter,
  events: eventsRouter,
  game: { ...gameProcedures, ...soloProcedures },
  history: historyRouter,
  ladder: ladderRouter,
  leaderboard: leaderboardRouter,
  list: listRouter,
  progress: progressRouter,
  push: pushRouter,
  puzzle: puzzleRouter,
  race: raceRouter,
  review: reviewRouter,
  rival: rivalRouter,
  system: router({
    version: bareProcedure.query(() => ({ version: manifest.version })),
    /** Deadlines are by this clock, which a device's may not match. */
    time: bareProcedure.query(() => now().toISOString()),
  }),
});

export type AppRouter = typeof appRouter;
export type { RosterAnswer } from "@/server/classes/files";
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
