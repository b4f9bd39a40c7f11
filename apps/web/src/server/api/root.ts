import { accountRouter } from "./routers/account";
import { dailyRouter } from "./routers/daily";
import { gameRouter } from "./routers/game";
import { historyRouter } from "./routers/history";
import { leaderboardRouter } from "./routers/leaderboard";
import { listRouter } from "./routers/list";
import { reviewRouter } from "./routers/review";
import { systemRouter } from "./routers/system";
import { router } from "./trpc";

export const appRouter = router({
  account: accountRouter,
  daily: dailyRouter,
  game: gameRouter,
  history: historyRouter,
  leaderboard: leaderboardRouter,
  list: listRouter,
  review: reviewRouter,
  system: systemRouter,
});

export type AppRouter = typeof appRouter;
export type { UploadAnswer } from "./list-files";
