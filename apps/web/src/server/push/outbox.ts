// A move only writes its notifications down. A chore sends them, and whichever server takes a row is the one that does.
import type { PushMessage, Transaction } from "@jotto/database";
import { findLocale } from "@jotto/messages";
import { translatorFor } from "@jotto/messages/catalogues";
import { needsOf } from "@/server/matches/needs";
import { db, now, runtime } from "@/server/platform/runtime";
import { DAY, HOUR, SECOND, shifted } from "@/server/platform/time";
import { isLostRow } from "@/server/platform/transactions";
import { topicOf, describeNotice, type DuelNotice, type Notice } from "./notices";
import { deliver } from "./service";
import { isPupilsDevice } from "./subscriptions";

const BATCH = 50;
/** A page in view says so every five seconds. */
const NEXT_PRESENCE_WITHIN = 7 * SECOND;
const RETRY_AFTER = [10 * SECOND, 60 * SECOND, 600 * SECOND];
/** How long a service keeps a message for a device that is off. */
const KEPT_FOR = { duel: 3 * DAY, reminder: 6 * HOUR };

/** What has not been sent about a match is out of date once it has moved on. */
export async function dropNotices(tx: Transaction, matchId: string): Promise<void> {
  await tx.pushMessage.deleteMany({ where: { matchId } });
}

/** For each of the player's browsers that wants it. The lock keeps a sign-out from failing the move. */
export async function queueNotice(tx: Transaction, playerId: string, matchId: string, notice: DuelNotice) {
  await tx.$executeRaw`
    INSERT INTO "PushMessage" (id, "sessionId", "matchId", notice, "createdAt", "dueAt")
    SELECT gen_random_uuid()::text, "sessionId", ${matchId}, ${JSON.stringify(notice)}::text::jsonb, ${now()}, ${now()}
    FROM "PushSubscription" JOIN "Session" ON "Session".id = "sessionId"
    WHERE "playerId" = ${playerId} AND ${topicOf(notice)} = ANY(topics)
    FOR KEY SHARE OF "PushSubscription" SKIP LOCKED`;
}

const takeDue = () => db().$queryRaw<PushMessage[]>`
  DELETE FROM "PushMessage" WHERE id IN (
    SELECT id FROM "PushMessage" WHERE "dueAt" <= ${now()} ORDER BY "dueAt" LIMIT ${BATCH} FOR UPDATE SKIP LOCKED
  ) RETURNING *`;

async function requeue(message: PushMessage, dueAt: Date): Promise<void> {
  try {
    await db().pushMessage.create({ data: { ...message, notice: message.notice as object, dueAt } });
  } catch (error) {
    // Its subscription or its match has gone meanwhile.
    if (!isLostRow(error)) throw error;
  }
}

async function send(message: PushMessage): Promise<void> {
  const { sessionId, matchId, createdAt, failures } = message;
  const subscription = await db().pushSubscription.findFirst({
    where: { sessionId, session: { expiresAt: { gt: now() }, player: { banned: false } } },
    include: { session: { include: { player: { select: { id: true, name: true } } } } },
  });
  if (!subscription) return;
  const { playerId, player } = subscription.session;
  // It may have subscribed before a pupil came to it.
  if (await isPupilsDevice(player)) return;

  // A rematch is offered on the page of the duel before it.
  const where = {
    playerId,
    match: { OR: [{ id: matchId ?? "" }, { rematchId: matchId, rematch: { status: "waiting" as const } }] },
  };
  const presence =
    matchId === null ? null : await db().presence.findFirst({ where, orderBy: { seenAt: "desc" } });
  if (presence && presence.seenAt >= createdAt) return;
  // They were looking a moment ago. Whether they still are will soon show.
  const knownBy = presence && shifted(presence.seenAt, NEXT_PRESENCE_WITHIN);
  if (knownBy && knownBy > now()) return requeue(message, knownBy);

  const notice = message.notice as unknown as Notice;
  const t = translatorFor(findLocale(subscription.locale) ?? "en");
  const payload = {
    ...describeNotice(t, notice),
    path: notice.path,
    count: (await needsOf(playerId)).length,
  };
  const delivery = await deliver(subscription, payload, KEPT_FOR[matchId ? "duel" : "reminder"] / SECOND);
  const pause = delivery === "busy" && RETRY_AFTER[failures];
  if (pause) await requeue({ ...message, failures: failures + 1 }, shifted(now(), pause));
  else if (delivery === "gone")
    await db().pushSubscription.deleteMany({ where: { endpoint: subscription.endpoint } });
  // The rest of the address is the browser's secret.
  else if (delivery !== "sent")
    runtime().log.warn(
      { service: new URL(subscription.endpoint).host, delivery },
      "a notification was not sent",
    );
}

export async function sendNotices(stopping?: AbortSignal): Promise<void> {
  for (let taken = BATCH; taken === BATCH && !stopping?.aborted;) {
    const messages = await takeDue();
    await Promise.all(messages.map(send));
    taken = messages.length;
  }
}
