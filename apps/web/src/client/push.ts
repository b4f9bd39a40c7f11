// This browser's subscription to notifications. The device keeps what was chosen, since the server's copy ends with a session.
import { writeStored, PUSH_CHOICES, readStored, notifyStorageWatchers } from "./storage";
import { localZone } from "./time-zone";
import type { Api, Inputs } from "./trpc";

export type Topic = NonNullable<Inputs["push"]["subscribe"]["topics"]>[number];

export interface PushChoices {
  readonly topics: Topic[];
  readonly reminderHour: number | null;
}

interface Saved extends PushChoices {
  readonly timeZone: string;
  readonly locale?: string;
  readonly publicKey: string;
}

/** The player has told the browser to show none. */
export class PushBlocked extends Error {}

/** The browser's own push service did not answer. */
export class NoPushService extends Error {}

/** Plain HTTP has no push, and an iPhone has it only in an installed app. */
export const canPush = (): boolean => "PushManager" in window && "serviceWorker" in navigator;

export function pushChoices(): PushChoices {
  const saved = canPush() && Notification.permission === "granted" ? readStored<Saved>(PUSH_CHOICES) : null;
  return { topics: saved?.topics ?? [], reminderHour: saved?.reminderHour ?? null };
}

/** The server words notifications in the language of the page that subscribed. */
const documentLocale = () => document.documentElement.dataset.locale;

const wantsAny = ({ topics, reminderHour }: PushChoices) => topics.length > 0 || reminderHour !== null;

/** Its scope holds no page, so it stays apart from the worker that stores the app. */
async function pushManager(): Promise<PushManager> {
  const scope = "/_next/static/push/";
  const registration = await navigator.serviceWorker.register("/_next/static/push-worker.js", { scope });
  const worker = registration.installing ?? registration.waiting;
  while (worker && !registration.active && worker.state !== "redundant")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return registration.pushManager;
}

async function subscriptionUnder(publicKey: string) {
  try {
    const manager = await pushManager();
    // The site's key changes with its secret, and one that was made under another is of no use.
    if (readStored<Saved>(PUSH_CHOICES)?.publicKey !== publicKey)
      await (await manager.getSubscription())?.unsubscribe();
    const subscription = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
    return subscription.toJSON() as Pick<Inputs["push"]["subscribe"], "endpoint" | "keys">;
  } catch (cause) {
    throw new NoPushService(undefined, { cause });
  }
}

/** Call it straight from a tap, or the browser will not ask its question. */
export async function choosePush(api: Api, publicKey: string, choices: PushChoices): Promise<void> {
  if (wantsAny(choices)) {
    if ((await Notification.requestPermission()) !== "granted") throw new PushBlocked();
    await api.push.subscribe.mutate({ ...(await subscriptionUnder(publicKey)), ...choices, ...localZone() });
  } else await api.push.unsubscribe.mutate();
  writeStored(PUSH_CHOICES, {
    ...choices,
    publicKey,
    timeZone: localZone().timeZone,
    locale: documentLocale(),
  } satisfies Saved);
  notifyStorageWatchers();
}

/** Subscribes again after signing up, a change of time zone or language, or a new address from the browser's service. */
export async function renewPush(api: Api): Promise<void> {
  const choices = pushChoices();
  if (!wantsAny(choices)) return;
  const { publicKey, offered, endpoint } = await api.push.status.query();
  const saved = readStored<Saved>(PUSH_CHOICES);
  const isCurrent =
    saved?.publicKey === publicKey &&
    saved.timeZone === localZone().timeZone &&
    saved.locale === documentLocale() &&
    (await (await pushManager()).getSubscription())?.endpoint === endpoint;
  if (offered && !isCurrent) await choosePush(api, publicKey, choices);
}
