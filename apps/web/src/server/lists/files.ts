// Files travel as plain HTTP bodies, not through tRPC, so that a browser can show progress and save them.
import { translatorFor } from "@jotto/messages/catalogues";
import { FILE_LIMITS } from "@jotto/words/limits";
import { z } from "zod";
import { createContext, requireMemberWithin } from "@/server/http/context";
import { download } from "@/server/http/download";
import { guarded, readBody } from "@/server/http/guards";
import { id, queryOf, text, title } from "@/server/http/inputs";
import { once } from "@/server/platform/receipts";
import { factsOf } from "@/server/platform/request-facts";
import { uploadList } from "./editing";
import { listAsFile } from "./store";

const LIMIT = { count: 60, minutes: 10 };

const words = text(8000)
  .transform((list) => list.split(","))
  .optional();

const UploadQuery = z.object({
  name: title.optional(),
  encoding: text(40).optional(),
  column: text(4000).optional(),
  take: words,
  drop: words,
  locale: text(20).optional(),
  foldAccents: z.stringbool().optional(),
  clues: z.stringbool().optional(),
});

export type UploadAnswer = Awaited<ReturnType<typeof uploadList>>;

const requireOwner = ({ headers }: Request, action: string) =>
  requireMemberWithin(createContext(headers), LIMIT, action);

async function upload(request: Request): Promise<UploadAnswer> {
  const owner = await requireOwner(request, "upload");
  const options = UploadQuery.parse(queryOf(request));
  const bytes = (await readBody(request, FILE_LIMITS.bytes)) ?? new Uint8Array();
  return uploadList(translatorFor(factsOf(request.headers).locale), owner, bytes, options);
}

export const handleUpload = guarded(
  async (request) => {
    const { pathname, search } = new URL(request.url);
    const answer = await once({
      address: pathname + search,
      key: request.headers.get("idempotency-key"),
      run: () => upload(request),
      answerFor: (result) => ({ headers: [], body: JSON.stringify(result) }),
      repeat: ({ body }) => JSON.parse(body) as UploadAnswer,
    });
    return Response.json(answer);
  },
  { readsOwnBody: true },
);

export const handleDownload = guarded(async (request) => {
  const { listId } = z.object({ listId: id }).parse(queryOf(request));
  const { name, text, isCsv } = await listAsFile(await requireOwner(request, "download"), listId);
  return isCsv ? download(text, `${name}.csv`, "text/csv") : download(text, `${name}.txt`, "text/plain");
});
