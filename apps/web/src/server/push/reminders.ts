import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Viewer } from "@/server/accounts/sessions";
import { newId } from "@/server/platform/ids";
import { db, now } from "@/server/platform/runtime";
import { dayIn, HOUR, hourOfDayIn, shifted } from "@/server/platform/time";
import type { Notice } from "./notices";

const BATCH = 200;
/** After an outage, a reminder this late would come at an hour that nobody chose. */
const TOO_LATE = HOUR;

export function nextReminder(timeZone: string, hour: number | null): Date | null {
  if (hour === null) return null;
  const today = dayIn(timeZone, now());
  const time = hourOfDayIn(timeZone, today, hour);
  return time > now() ? time : hourOfDayIn(timeZone, today + 1, hour);
}

/** Queues what `noticeFor` gives, for each reminder that is due. The server that moves it on a day is the one that does. */
export async function queueReminders(
  noticeFor: (player: Viewer, timeZone: string) => Promise<Notice | null>,
) {
  for (let found = BATCH; found === BATCH;) {
    const due = await db().pushSubscription.findMany({
      where: { remindAt: { lte: now() } },
      include: { session: { select: { player: { select: { id: true, name: true } } } } },
      take: BATCH,
    });
    for (const { sessionId, timeZone, reminderHour, remindAt, session } of due) {
      const isInTime = remindAt !== null && shifted(remindAt, TOO_LATE) > now();
      const notice = isInTime && (await noticeFor(session.player, timeZone));
      await db().$transaction(async (tx) => {
        const { count } = await tx.pushSubscription.updateMany({
          where: { sessionId, remindAt },
          data: { remindAt: nextReminder(timeZone, reminderHour) },
        });
        if (count === 0 || !notice) return;
        const message = { id: newId(), sessionId, createdAt: now(), dueAt: now() };
        await tx.pushMessage.create({ data: { ...message, notice } });
      });
      // The embedded database answers without yielding, and would keep requests waiting.
      await letOthersRun();
    }
    found = due.length;
  }
}
