// How a mutation that is sent again under the same `Idempotency-Key` is answered.
import type { Viewer } from "@/server/accounts/sessions";
import { once, type Answer } from "@/server/platform/receipts";
import type { Context } from "./context";

/** For a mutation that answers with a view. Its write gives the `id`, and a repeat is shown the thing as it is now. */
export type View = (viewer: Viewer | null, id: string) => Promise<unknown>;

interface Call {
  readonly path: string;
  readonly batchIndex: number;
  readonly view?: View;
}

export function mutateOnce(ctx: Context, { path, batchIndex, view }: Call, run: () => Promise<unknown>) {
  async function repeat({ headers, body }: Answer): Promise<unknown> {
    // The first answer may have made a guest, whose cookie never arrived.
    for (const [name, value] of headers) if (name === "set-cookie") ctx.setCookie(value);
    const { data } = (JSON.parse(body) as { result: { data: unknown } }).result;
    return view ? view(await ctx.getViewerAfterResponse(), (data as { id: string }).id) : data;
  }
  return once({
    address: `/api/trpc/${path}${batchIndex > 0 ? `#${batchIndex}` : ""}`,
    key: ctx.idempotencyKey,
    run,
    answerFor: (data) => ({
      headers: ctx.cookiesSet().map((cookie) => ["set-cookie", cookie]),
      body: JSON.stringify({ result: { data } }),
    }),
    repeat,
  });
}

/** Makes a mutation's answer from its write, as `mutateOnce` does for a repeat. */
export const shown = async <Shown>(
  view: (viewer: Viewer | null, id: string) => Promise<Shown>,
  viewer: Viewer | null,
  write: Promise<{ id: string }>,
): Promise<Shown> => view(viewer, (await write).id);
