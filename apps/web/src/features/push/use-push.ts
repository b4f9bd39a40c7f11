import type { Translator } from "@jotto/messages";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { useTranslator } from "@/ui/translator";
import { useHydrated } from "@/ui/use-hydrated";
import { watchStorage } from "@/client/storage";
import { messageOf } from "@/client/failures";
import {
  canPush,
  choosePush,
  NoPushService,
  PushBlocked,
  pushChoices,
  type PushChoices,
} from "@/client/push";
import { useTRPC, useTRPCClient } from "@/client/trpc";

function describeFailure(t: Translator, error: Error | null): string | null {
  if (error instanceof PushBlocked) return t("push.browserBlocksThem");
  if (error instanceof NoPushService) return t("push.serviceUnreachable");
  return messageOf(t, error);
}

/** Null until it is known that this player may be offered notifications. Pupils never are. */
export function usePush() {
  const t = useTranslator();
  const api = useTRPCClient();
  const status = useQuery(useTRPC().push.status.queryOptions()).data;
  // As text, since a snapshot must equal the last while nothing has changed.
  const saved = useSyncExternalStore(
    watchStorage,
    () => JSON.stringify(pushChoices()),
    () => "null",
  );
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: (choices: PushChoices) => choosePush(api, status?.publicKey ?? "", choices),
    // The browser's question waits for the player, and not for the server.
    meta: { takesAWhile: true },
    scope: { id: "push" },
  });
  if (!useHydrated() || !status?.offered) return null;
  const choices = isPending ? variables : (JSON.parse(saved) as PushChoices);
  return {
    choices,
    isPossible: canPush(),
    busy: isPending,
    failure: describeFailure(t, error),
    change: (changes: Partial<PushChoices>) => mutate({ ...choices, ...changes }),
  };
}
