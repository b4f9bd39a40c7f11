import { accountRouter } from "./routers/account";
import { gameRouter } from "./routers/game";
import { systemRouter } from "./routers/system";
import { router } from "./trpc";

export const appRouter = router({
  account: accountRouter,
  game: gameRouter,
  system: systemRouter,
});

export type AppRouter = typeof appRouter;
