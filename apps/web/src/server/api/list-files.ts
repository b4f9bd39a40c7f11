// Files travel as plain HTTP bodies, not through tRPC, so that a browser can show progress and save them.
import { FILE_LIMITS } from "@jotto/words/limits";
import { z } from "zod";
import { classResults } from "@/server/services/kinds/class/results";
import { listAsText } from "@/server/services/lists/store";
import { uploadList } from "@/server/services/lists/editing";
import { createContext, requireMemberWithin } from "./context";
import { download, downloadCsv } from "./download";
import { guarded, readBody } from "./guards";
import { ClassTable, id, listName, queryOf, text } from "./inputs";

const LIMIT = { count: 60, minutes: 10 };

const UploadQuery = z.object({
  name: listName.optional(),
  encoding: text(40).optional(),
  column: text(200).optional(),
  locale: text(20).optional(),
  foldAccents: z.stringbool().optional(),
});

export type UploadAnswer = Awaited<ReturnType<typeof uploadList>>;

const requireOwner = ({ headers }: Request, action: string) =>
  requireMemberWithin(createContext(headers), LIMIT, action);

export const handleUpload = guarded(
  async (request) => {
    const owner = await requireOwner(request, "upload");
    const options = UploadQuery.parse(queryOf(request));
    const bytes = (await readBody(request, FILE_LIMITS.bytes)) ?? new Uint8Array();
    return Response.json(await uploadList(owner, bytes, options));
  },
  { readsOwnBody: true },
);

export const handleDownload = guarded(async (request) => {
  const { listId } = z.object({ listId: id }).parse(queryOf(request));
  const list = await listAsText(await requireOwner(request, "download"), listId);
  return download(list.text, `${list.name}.txt`, "text/plain");
});

export const handleClassExport = guarded(async (request) => {
  const table = ClassTable.parse(queryOf(request));
  const { name, players } = await classResults(await requireOwner(request, "download"), table);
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
});
