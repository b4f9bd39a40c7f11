import { ECDH } from "node:crypto";
import { z } from "zod";
import { Problem } from "@/shared/problem";
import { text } from "@/server/http/inputs";
import { Place, zoneOf } from "@/server/http/time-zones";
import { procedure, router } from "@/server/http/trpc";
import { TOPICS } from "./notices";
import { pushStatus, subscribe, unsubscribe } from "./subscriptions";

function isOnTheCurve(key: string): boolean {
  try {
    ECDH.convertKey(key, "prime256v1", "base64url");
    return true;
  } catch {
    return false;
  }
}

const Subscription = Place.extend({
  endpoint: text(2000),
  keys: z.object({
    p256dh: z
      .string()
      .refine((key) => /^[\w-]{87}=?$/.test(key) && isOnTheCurve(key), "must be a P-256 key, in base64url"),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, "must be 16 bytes, in base64url"),
  }),
  topics: z
    .array(z.enum(TOPICS))
    .max(TOPICS.length)
    .default([...TOPICS]),
  reminderHour: z.int().min(0).max(23).nullable().default(null),
});

const change = procedure.meta({ limit: { count: 30, minutes: 1 } });

export const pushRouter = router({
  status: procedure.query(async ({ ctx }) => pushStatus(await ctx.getSession())),

  subscribe: change.input(Subscription).mutation(async ({ ctx, input }) => {
    const session = await ctx.getSession();
    if (!session) throw new Problem("needs-player");
    const { endpoint, keys, topics, reminderHour } = input;
    const { origin, locale } = ctx.facts;
    const site = new URL(origin).host;
    await subscribe(session, {
      endpoint,
      ...keys,
      topics,
      reminderHour,
      site,
      locale,
      timeZone: zoneOf(input),
    });
  }),

  unsubscribe: change.mutation(async ({ ctx }) => unsubscribe(await ctx.getSession())),
});
