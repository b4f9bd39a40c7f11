import { z } from "zod";
import { runtime } from "@/server/platform/runtime";
import { exportedGames } from "@/server/services/history/history";
import { ownData } from "@/server/services/players/own-data";
import { createContext, requireMemberWithin } from "./context";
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
  if (viewer) await runtime().limiter.spend(LIMIT, `export:${viewer.id}`);
  const games = viewer ? await exportedGames(viewer.id) : [];
  if (format === "json")
    return download(JSON.stringify({ games }, null, 2), "jotto-history.json", "application/json");

  const rows = games.map((game) => [
    ...COLUMNS.map((column) => game[column]),
    game.turns.map(({ word, jots }) => `${word} ${jots}`).join(", "),
  ]);
  return downloadCsv([[...COLUMNS, "turns"], ...rows], "jotto-history.csv");
});

export const handleAccountExport = guarded(async ({ headers }) => {
  const member = await requireMemberWithin(
    createContext(headers),
    { count: 5, minutes: 10 },
    "account-export",
  );
  return download(JSON.stringify(await ownData(member), null, 2), "jotto-account.json", "application/json");
});
