// Files travel as plain HTTP bodies, not through tRPC, so that a browser can show progress and save them.
import { FILE_LIMITS } from "@jotto/words/limits";
import { z } from "zod";
import { listAsFile } from "@/server/services/lists/store";
import { uploadList } from "@/server/services/lists/editing";
import { createContext, requireMemberWithin } from "./context";
import { download, downloadCsv } from "./download";
import { guarded, readBody } from "./guards";
import { id, queryOf, text, title } from "./inputs";

const LIMIT = { count: 60, minutes: 10 };

const UploadQuery = z.object({
  name: title.optional(),
  encoding: text(40).optional(),
  column: text(200).optional(),
  locale: text(20).optional(),
  foldAccents: z.stringbool().optional(),
  clues: z.stringbool().optional(),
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
  const list = await listAsFile(await requireOwner(request, "download"), listId);
  if (list.rows) return downloadCsv([["Word", "Clue"], ...list.rows], `${list.name}.csv`);
  return download(list.text, `${list.name}.txt`, "text/plain");
});
