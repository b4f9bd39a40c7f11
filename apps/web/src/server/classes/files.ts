// A class's results as spreadsheets.
import { z } from "zod";
import type { Viewer } from "@/server/accounts/sessions";
import { createContext, requireMemberWithin } from "@/server/http/context";
import { downloadCsv } from "@/server/http/download";
import { guarded } from "@/server/http/guards";
import { id, queryOf } from "@/server/http/inputs";
import { getGrid } from "./grid";

const LIMIT = { count: 60, minutes: 10 };

const Query = z.object({ classId: id, weekId: id.optional() });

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
  const { classId, weekId } = Query.parse(queryOf(request));
  return gridOfClass(
    await requireMemberWithin(createContext(request.headers), LIMIT, "download"),
    classId,
    weekId,
  );
});
