// These files can be very large, so they are written a piece at a time, between other players' requests.
import { z } from "zod";
import type { Viewer } from "@/server/accounts/sessions";
import { createContext, requireMemberWithin } from "@/server/http/context";
import { download } from "@/server/http/download";
import { guarded } from "@/server/http/guards";
import { queryOf } from "@/server/http/inputs";
import { listAsJson, listsOf } from "@/server/lists/store";
import { csvFile, csvLines } from "@/server/platform/csv";
import { runtime } from "@/server/platform/runtime";
import { exportedGames } from "@/server/review/history";
import { ownData } from "./own-data";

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

async function* gamesAsCsv(viewer: Viewer | null): AsyncGenerator<string> {
  yield csvFile([[...COLUMNS, "turns", "note", "offline"]]);
  for await (const games of exportedGames(viewer))
    yield csvLines(
      games.map((game) => [
        ...COLUMNS.map((column) => game[column]),
        game.turns.map(({ word, jots }) => `${word} ${jots}`).join(", "),
        game.note,
        game.offline ? "yes" : null,
      ]),
    );
}

/** An object of `fields` and of arrays, each of which comes as runs of its items' JSON. */
async function* asJson(
  fields: object,
  arrays: Record<string, AsyncIterable<string[]>>,
): AsyncGenerator<string> {
  let comma = Object.keys(fields).length > 0 ? "," : "";
  yield JSON.stringify(fields, null, 2).replace(/\s*}$/, "");
  for (const [name, runs] of Object.entries(arrays)) {
    yield `${comma}\n  "${name}": [`;
    comma = "";
    for await (const items of runs) {
      yield `${comma}\n    ${items.join(",\n    ")}`;
      comma = ",";
    }
    yield "\n  ]";
    comma = ",";
  }
  yield "\n}\n";
}

async function* gamesAsJson(viewer: Viewer | null): AsyncGenerator<string[]> {
  for await (const games of exportedGames(viewer)) yield games.map((game) => JSON.stringify(game));
}

async function* listsAsJson(member: Viewer): AsyncGenerator<string[]> {
  for (const { id } of (await listsOf(member)).lists) yield [await listAsJson(member, id)];
}

export const handleHistoryExport = guarded(async (request) => {
  const { format } = z.object({ format: z.enum(["csv", "json"]) }).parse(queryOf(request));
  const viewer = await createContext(request.headers).getViewer();
  if (viewer) await runtime().limiter.spend(LIMIT, `export:${viewer.id}`);
  return format === "json"
    ? download(asJson({}, { games: gamesAsJson(viewer) }), "jotto-history.json", "application/json")
    : download(gamesAsCsv(viewer), "jotto-history.csv", "text/csv");
});

export const handleAccountExport = guarded(async ({ headers }) => {
  const member = await requireMemberWithin(
    createContext(headers),
    { count: 5, minutes: 10 },
    "account-export",
  );
  const file = asJson(await ownData(member), { lists: listsAsJson(member), games: gamesAsJson(member) });
  return download(file, "jotto-account.json", "application/json");
});
