// A class's results as spreadsheets.
import { z } from "zod";
import type { Viewer } from "@/server/services/accounts/sessions";
import { getGrid } from "@/server/services/kinds/class/grid";
import { listResults } from "@/server/services/kinds/class/results";
import { createContext, requireMemberWithin } from "./context";
import { downloadCsv } from "./download";
import { guarded } from "./guards";
import { id, queryOf } from "./inputs";

const LIMIT = { count: 60, minutes: 10 };

const Query = z.union(
  [z.object({ listId: id }), z.object({ classId: id, weekId: id.optional() })],
  "must have a listId or a classId",
);

async function totalsOfList(owner: Viewer, listId: string): Promise<Response> {
  const { name, players } = await listResults(owner, listId);
  const rows = players.map((row) => [
    row.player,
    row.games,
    row.solved,
    row.meanGuesses?.toFixed(1) ?? null,
    row.hardestWords.join(", "),
  ]);
  return downloadCsv(
    [["Player", "Games", "Solved", "Mean guesses", "Hardest words"], ...rows],
    `${name} results.csv`,
  );
}

/** The grid, and beneath it the words that need teaching. */
async function gridOfClass(teacher: Viewer, classId: string, weekId?: string): Promise<Response> {
  const { name, week, words, pupils, toTeach } = await getGrid(teacher, classId, weekId);
  const grid = pupils.map(({ name, cells }) => [
    name,
    ...cells.map((cell) => (typeof cell === "number" ? `solved in ${cell}` : cell)),
  ]);
  const teaching = toTeach.map(({ word, missed, misspelt, misspellings }) => [
    word,
    missed,
    misspelt,
    misspellings.map(({ typed, pupils }) => `${typed} (${pupils})`).join(", "),
  ]);
  return downloadCsv(
    [
      ["Pupil", ...words],
      ...grid,
      [],
      ["Needs teaching", "Missed by", "Misspelt by", "Commonest misspellings"],
      ...teaching,
    ],
    `${name}, ${week.listName}.csv`,
  );
}

export const handleClassExport = guarded(async (request) => {
  const query = Query.parse(queryOf(request));
  const owner = await requireMemberWithin(createContext(request.headers), LIMIT, "download");
  return "listId" in query
    ? totalsOfList(owner, query.listId)
    : gridOfClass(owner, query.classId, query.weekId);
});
