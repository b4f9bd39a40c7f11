import { languageOf, type Language } from "@jotto/words/languages";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { useHydrated } from "@/ui/use-hydrated";
import { DEVICE_PREFIX } from "@/shared/device-game";
import {
  forgetPlayer,
  keep,
  keysUnder,
  NOBODY,
  NOT_THE_GUEST,
  PUSH_CHOICES,
  recall,
  UNSENT_LESSONS,
  WORD_LANGUAGE,
} from "@/client/device";
import { sendLeftovers, useClients } from "@/client/outbox";
import { useTRPC, type Outputs } from "@/client/trpc";

export type Viewer = Outputs["account"]["me"];

let changingHere = false;

/** For the tab that signs in or out. It goes on to a page of its own choosing, and is not reloaded. */
export const expectNewViewer = () => void (changingHere = true);

/** Who is here, which is not known while the database is away. When that changes, no tab goes on showing the last. */
export function useViewer(initial: Viewer | undefined): Viewer | undefined {
  const clients = useClients();
  const { data: viewer, refetch } = useQuery({
    ...clients.trpc.account.me.queryOptions(),
    initialData: initial,
    refetchOnMount: false,
  });
  const account = viewer && (viewer.accountId ?? NOBODY);
  const [shownTo] = useState(account);
  const resume = useEffectEvent(() => {
    sendLeftovers(clients);
    // What cannot be sent now is sent from the next page.
    if (keysUnder("").some((key) => key.includes(DEVICE_PREFIX) || key === UNSENT_LESSONS))
      import("@/client/offline/send")
        .then(({ sendFinished }) => sendFinished(clients))
        .catch(() => undefined);
    if (recall(PUSH_CHOICES))
      import("@/client/push").then(({ renewPush }) => renewPush(clients.api)).catch(() => undefined);
  });
  const askAgain = useEffectEvent(() => {
    if (recall("account") !== account) void refetch();
  });

  useEffect(() => {
    if (!account) return;
    const last = recall<string>("account") ?? NOBODY;
    if (last !== account && (last !== NOBODY || recall(NOT_THE_GUEST))) forgetPlayer();
    keep(NOT_THE_GUEST, null);
    // Other tabs hear of this write.
    keep("account", account);
    if (shownTo && shownTo !== account && !changingHere) location.reload();
    else resume();
  }, [account, shownTo]);

  const wordLanguage = viewer?.wordLanguage;
  useEffect(() => void (wordLanguage && keep(WORD_LANGUAGE, wordLanguage)), [wordLanguage]);

  useEffect(() => {
    const onStorage = () => askAgain();
    // Back can bring a whole page out of the browser's memory, as the last person left it.
    const onShow = ({ persisted }: PageTransitionEvent) => persisted && location.reload();
    addEventListener("storage", onStorage);
    addEventListener("pageshow", onShow);
    return () => {
      removeEventListener("storage", onStorage);
      removeEventListener("pageshow", onShow);
    };
  }, []);

  return viewer;
}

/** The shell has already asked. */
export const useKnownViewer = (): Viewer | undefined =>
  useQuery({ ...useTRPC().account.me.queryOptions(), refetchOnMount: false }).data;

export const useAccountName = (): string | null => useKnownViewer()?.name ?? null;

/** The language of the player's words, wherever they have not picked another. */
export function useWordLanguage(): Language {
  const remembered = useHydrated() ? recall<string>(WORD_LANGUAGE) : null;
  return useKnownViewer()?.wordLanguage ?? languageOf(remembered);
}
