import { useMutation, useQuery } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { nameOf } from "@/shared/people";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";

export function BlockedPlayers() {
  const trpc = useTRPC();
  const { data: players = [] } = useQuery(trpc.rival.blocked.queryOptions());
  const unblock = useMutation(trpc.rival.unblock.mutationOptions());
  if (players.length === 0) return null;
  return (
    <Section title="Blocked" lead="On any device, they cannot start a duel with you.">
      <ul className="divide-y border-y">
        {players.map((player) => (
          <li key={player.id} className="flex items-center justify-between gap-2 py-1.5 wrap-anywhere">
            {nameOf(player)}
            <Button
              small
              aria-label={`Unblock ${nameOf(player)}`}
              busy={unblock.isPending}
              onClick={() => unblock.mutate({ playerId: player.id })}
            >
              Unblock
            </Button>
          </li>
        ))}
      </ul>
      <Notice>{messageOf(unblock.error)}</Notice>
    </Section>
  );
}
