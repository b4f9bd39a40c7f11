// A class's results as a spreadsheet, and its names from one.
import { setApart } from "@jotto/engine";
import { FILE_LIMITS } from "@jotto/words/limits";
import { z } from "zod";
import type { Viewer } from "@/server/accounts/sessions";
import { createContext, requireMemberWithin } from "@/server/http/context";
import { downloadCsv } from "@/server/http/download";
import { guarded, readBody } from "@/server/http/guards";
import { id, queryOf } from "@/server/http/inputs";
import { getGrid } from "./grid";
import { namesIn } from "./roster";

const LIMIT = { count: 60, minutes: 10 };

const Query = z.object({ classId: id, weekId: id.optional() });

/** The grid, and beneath it the words that need teaching. */
async function gridOfClass(teacher: Viewer, classId: string, weekId?: string): Promise<Response> {
  const { name, week, words, pupils, hasStars, toTeach } = await getGrid(teacher, classId, weekId);
  const grid = pupils.map(({ name, cells, stars }) => [
    name,
    ...cells.map((cell) => (typeof cell === "number" ? `solved in ${cell}` : cell)),
    ...(hasStars ? [stars.reduce((sum: number, some) => sum + (some ?? 0), 0)] : []),
  ]);
  const teaching = toTeach.map(({ word, missed, misspelt, misspellings }) => [
    word,
    missed,
    misspelt,
    misspellings.map(({ typed, pupils }) => `${setApart(typed)} (${pupils})`).join(", "),
  ]);
  return downloadCsv(
    [
      ["Pupil", ...words, ...(hasStars ? ["Stars"] : [])],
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

export interface RosterAnswer {
  readonly names: string[];
}

/** It stores nothing. The teacher sees the names, and then sends those alone. */
export const handleRoster = guarded(
  async (request) => {
    await requireMemberWithin(createContext(request.headers), LIMIT, "roster");
    const names = await namesIn((await readBody(request, FILE_LIMITS.bytes)) ?? new Uint8Array());
    return Response.json({ names } satisfies RosterAnswer);
  },
  { readsOwnBody: true },
);
