import { accountRouter } from "./routers/account";
import { challengeRouter } from "./routers/challenge";
import { classRouter } from "./routers/class";
import { dailyRouter } from "./routers/daily";
import { duelRouter } from "./routers/duel";
import { gameRouter } from "./routers/game";
import { historyRouter } from "./routers/history";
import { leaderboardRouter } from "./routers/leaderboard";
import { listRouter } from "./routers/list";
import { reviewRouter } from "./routers/review";
import { systemRouter } from "./routers/system";
import { router } from "./trpc";

export const appRouter = router({
  account: accountRouter,
  challenge: challengeRouter,
  class: classRouter,
  daily: dailyRouter,
  duel: duelRouter,
  game: gameRouter,
  history: historyRouter,
  leaderboard: leaderboardRouter,
  list: listRouter,
  review: reviewRouter,
  system: systemRouter,
});

export type AppRouter = typeof appRouter;
export type { UploadAnswer } from "./list-files";
