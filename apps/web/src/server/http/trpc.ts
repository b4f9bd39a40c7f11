import { initTRPC } from "@trpc/server";
import { requireMember } from "@/server/accounts/sessions";
import type { Limit } from "@/server/platform/rate-limiter";
import { runtime } from "@/server/platform/runtime";
import type { Context } from "./context";
import { asApiError, detailsOf } from "./errors";
import { mutateOnce, type View } from "./repeats";

/** Counted for each player, or for each address when it says so or when nobody is known. */
interface ProcedureLimit extends Limit {
  readonly by?: "address";
  /** The count for an address when nobody is known, if that is higher: a school's pupils arrive together. */
  readonly newcomers?: number;
}

/** Rate limits that several procedures share. Each procedure has its own count. */
export const LIMITS = {
  move: { count: 240, minutes: 1 },
  start: { count: 120, minutes: 1, newcomers: 600 },
  reaction: { count: 10, minutes: 1 },
  /** Several full rooms behind one address, with their slips. */
  join: { count: 600, minutes: 1 },
};

const t = initTRPC
  .context<Context>()
  .meta<{ limit?: ProcedureLimit; view?: View }>()
  .create({
    isDev: false,
    errorFormatter: ({ shape, error }) => ({ ...shape, data: { ...shape.data, ...detailsOf(error) } }),
    // Pings let a browser notice a stream that has died without a word.
    sse: { ping: { enabled: true, intervalMs: 10_000 }, client: { reconnectAfterInactivityMs: 25_000 } },
  });

export const router = t.router;

const timeAndExplain = t.middleware(async ({ ctx, path, next }) => {
  const stopTimer = runtime().metrics.requests.startTimer({ procedure: path });
  const result = await next();
  const error = result.ok ? null : asApiError(result.error, ctx.facts);
  stopTimer({ outcome: error?.code ?? "OK" });
  if (error) throw error;
  return result;
});

/** Comes before any check of the viewer, whose session the first copy may have ended. */
const answerRepeats = t.middleware(async ({ ctx, meta, path, type, batchIndex, next }) => {
  if (type !== "mutation") return next();
  const data = await mutateOnce(ctx, { path, batchIndex, view: meta?.view }, async () => {
    const result = await next();
    if (!result.ok) throw result.error;
    return result.data;
  });
  // tRPC's types let a middleware pass on only what `next` gave, and a repeat never calls that.
  return { ok: true, data } as Awaited<ReturnType<typeof next>>;
});

/** Needs nobody, and looks nobody up. */
export const bareProcedure = t.procedure.use(timeAndExplain).use(answerRepeats);

/** Open to anyone; `ctx.viewer` says who. Every mutation declares its limit with `.meta({ limit })`. */
export const procedure = bareProcedure.use(async ({ ctx, meta, path, type, next }) => {
  const limit = meta?.limit;
  if (type === "mutation" && !limit) throw new Error(`${path} declares no rate limit`);
  const viewer = await ctx.getViewer();
  if (limit) {
    const who = viewer && limit.by !== "address" ? viewer.id : ctx.facts.address;
    const count = (viewer ? null : limit.newcomers) ?? limit.count;
    await runtime().limiter.spend({ ...limit, count }, `${path}:${who}`);
  }
  return next({ ctx: { viewer } });
});

export const memberProcedure = procedure.use(({ ctx, next }) =>
  next({ ctx: { viewer: requireMember(ctx.viewer) } }),
);

/** For starting or joining something: it makes a guest if need be. */
export const playerProcedure = procedure.use(async ({ ctx, next }) =>
  next({ ctx: { viewer: await ctx.getPlayer() } }),
);
