import { useMutation, useQuery } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { nameInSentence, nameOf } from "@/shared/people";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";

export function BlockedPlayers() {
  const t = useTranslator();
  const trpc = useTRPC();
  const { data: players = [] } = useQuery(trpc.rival.blocked.queryOptions());
  const unblock = useMutation(trpc.rival.unblock.mutationOptions());
  if (players.length === 0) return null;
  return (
    <Section title={t("account.blocked")} lead={t("account.theyCannotStartADuel")}>
      <ul className="divide-y border-y">
        {players.map((player) => (
          <li key={player.id} className="flex items-center justify-between gap-2 py-1.5 wrap-anywhere">
            {nameOf(t, player)}
            <Button
              small
              aria-label={t("account.unblockName", { name: nameInSentence(t, player) })}
              busy={unblock.isPending}
              onClick={() => unblock.mutate({ playerId: player.id })}
            >
              {t("account.unblock")}
            </Button>
          </li>
        ))}
      </ul>
      <Notice>{messageOf(t, unblock.error)}</Notice>
    </Section>
  );
}
