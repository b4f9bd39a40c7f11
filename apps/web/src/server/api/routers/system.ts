import manifest from "../../../../../../package.json";
import { bareProcedure, router } from "../trpc";

export const systemRouter = router({
  version: bareProcedure.query(() => ({ version: manifest.version })),
});
