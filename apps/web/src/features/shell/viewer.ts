import { languageOf, type Language } from "@jotto/words/languages";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { useHydrated } from "@/ui/use-hydrated";
import { DEVICE_PREFIX } from "@/shared/device-game";
import {
  ACCOUNT,
  forgetPlayer,
  writeStored,
  storedKeys,
  lastAccount,
  NOBODY,
  NOT_THE_GUEST,
  PUSH_CHOICES,
  readStored,
  UNSENT_LESSONS,
  WORD_LANGUAGE,
} from "@/client/storage";
import { resumeOutboxes, useClients } from "@/client/outbox";
import { useTRPC, type Outputs } from "@/client/trpc";

export type Viewer = Outputs["account"]["me"];

let isChangingInThisTab = false;

/** For the tab that signs in or out. It goes on to a page of its own choosing, and is not reloaded. */
export function expectNewViewer(): void {
  isChangingInThisTab = true;
}

/** The current viewer, or undefined while the database is down. When the account changes, every tab reloads. */
export function useViewer(initial: Viewer | undefined): Viewer | undefined {
  const clients = useClients();
  const { data: viewer, refetch } = useQuery({
    ...clients.trpc.account.me.queryOptions(),
    initialData: initial,
    refetchOnMount: false,
  });
  const account = viewer && (viewer.accountId ?? NOBODY);
  const [accountAtLoad] = useState(account);
  const resume = useEffectEvent(() => {
    resumeOutboxes(clients);
    // What cannot be sent now is sent from the next page.
    if (storedKeys("").some((key) => key.includes(DEVICE_PREFIX) || key === UNSENT_LESSONS))
      import("@/client/offline/send")
        .then(({ sendFinished }) => sendFinished(clients))
        .catch(() => undefined);
    if (readStored(PUSH_CHOICES))
      import("@/client/push").then(({ renewPush }) => renewPush(clients.api)).catch(() => undefined);
  });
  const refetchIfChanged = useEffectEvent(() => {
    if (readStored(ACCOUNT) !== account) void refetch();
  });

  useEffect(() => {
    if (!account) return;
    const last = lastAccount();
    if (last !== account && (last !== NOBODY || readStored(NOT_THE_GUEST))) forgetPlayer();
    writeStored(NOT_THE_GUEST, null);
    // Other tabs hear of this write.
    writeStored(ACCOUNT, account);
    if (accountAtLoad && accountAtLoad !== account && !isChangingInThisTab) location.reload();
    else resume();
  }, [account, accountAtLoad]);

  const wordLanguage = viewer?.wordLanguage;
  useEffect(() => {
    if (wordLanguage) writeStored(WORD_LANGUAGE, wordLanguage);
  }, [wordLanguage]);

  useEffect(() => {
    const onStorage = () => refetchIfChanged();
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

/** The viewer that the shell has already fetched. */
export const useKnownViewer = (): Viewer | undefined =>
  useQuery({ ...useTRPC().account.me.queryOptions(), refetchOnMount: false }).data;

export const useAccountName = (): string | null => useKnownViewer()?.name ?? null;

/** The language of the player's words, wherever they have not picked another. */
export function useWordLanguage(): Language {
  const remembered = useHydrated() ? readStored<string>(WORD_LANGUAGE) : null;
  return useKnownViewer()?.wordLanguage ?? languageOf(remembered);
}
