import type { PushSubscription } from "@jotto/database";
import type { Session, Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { db } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";
import { nextReminder } from "./reminders";
import { isKnownService, pushKeys } from "./service";

/** A guest's browser stays a school's after its pupil has handed it on. */
export async function isPupilsDevice({ id, name }: Viewer): Promise<boolean> {
  const OR = name ? [{ deviceId: id }] : [{ deviceId: id }, { firstDeviceId: id }];
  return (await db().pupil.count({ where: { OR } })) > 0;
}

export async function pushStatus(session: Session | null) {
  const subscription =
    session && (await db().pushSubscription.findUnique({ where: { sessionId: session.id } }));
  return {
    publicKey: pushKeys().publicKey,
    offered: session !== null && !(await isPupilsDevice(session.viewer)),
    endpoint: subscription?.endpoint ?? null,
  };
}

/** A browser has one subscription, and a subscription has one person: whoever gave it last. */
export async function subscribe(session: Session, wanted: Omit<PushSubscription, "sessionId" | "remindAt">) {
  const { endpoint, timeZone, reminderHour } = wanted;
  if (!isKnownService(endpoint)) throw new Problem("unknown-push-service");
  if (await isPupilsDevice(session.viewer)) throw new Problem("no-push-for-pupils");
  const sessionId = session.id;
  const data = { ...wanted, remindAt: nextReminder(timeZone, reminderHour) };
  await commit({ player: session.viewer.id }, async (tx) => {
    if (!(await tx.session.count({ where: { id: sessionId } }))) throw new Problem("player-gone");
    await tx.pushSubscription.deleteMany({ where: { endpoint, sessionId: { not: sessionId } } });
    await tx.pushSubscription.upsert({ where: { sessionId }, create: { sessionId, ...data }, update: data });
  });
}

export const unsubscribe = (session: Session | null): Promise<void> =>
  commit({ player: null }, async (tx) => {
    await tx.pushSubscription.deleteMany({ where: { sessionId: session?.id ?? "" } });
  });
