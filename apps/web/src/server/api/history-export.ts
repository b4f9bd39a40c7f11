import { z } from "zod";
import { runtime } from "@/server/platform/runtime";
import { exportedGames } from "@/server/services/history/export";
import { createContext } from "./context";
import { download, downloadCsv } from "./download";
import { guarded } from "./guards";
import { queryOf } from "./inputs";

const LIMIT = { count: 20, minutes: 10 };
const COLUMNS = [
  "startedAt",
  "kind",
  "mode",
  "difficulty",
  "strategy",
  "list",
  "status",
  "guesses",
  "secret",
] as const;

export const handleHistoryExport = guarded(async (request) => {
  const { format } = z.object({ format: z.enum(["csv", "json"]) }).parse(queryOf(request));
  const viewer = await createContext(request.headers).getViewer();
  const games = [];
  if (viewer) {
    await runtime().limiter.spend(LIMIT, `export:${viewer.id}`);
    for await (const game of exportedGames(viewer.id)) games.push(game);
  }
  if (format === "json")
    return download(JSON.stringify({ games }, null, 2), "jotto-history.json", "application/json");

  const rows = games.map((game) => [
    ...COLUMNS.map((column) => game[column]),
    game.turns.map(({ word, jots }) => `${word} ${jots}`).join(", "),
  ]);
  return downloadCsv([[...COLUMNS, "turns"], ...rows], "jotto-history.csv");
});
