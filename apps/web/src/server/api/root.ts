import { accountRouter } from "./routers/account";
import { gameRouter } from "./routers/game";
import { listRouter } from "./routers/list";
import { reviewRouter } from "./routers/review";
import { systemRouter } from "./routers/system";
import { router } from "./trpc";

export const appRouter = router({
  account: accountRouter,
  game: gameRouter,
  list: listRouter,
  review: reviewRouter,
  system: systemRouter,
});

export type AppRouter = typeof appRouter;
export type { UploadAnswer } from "./list-files";
