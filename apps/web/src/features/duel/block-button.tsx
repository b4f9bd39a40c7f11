import { useMutation } from "@tanstack/react-query";
import { ConfirmButton } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { nameInSentence, type Person } from "@/shared/people";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";

export function BlockButton({
  player,
  onDone,
}: {
  player: Person & { id: string | null };
  onDone?: () => void;
}) {
  const block = useMutation(useTRPC().rival.block.mutationOptions({ onSuccess: onDone }));
  const playerId = player.id;
  if (playerId === null) return null;
  return (
    <>
      <Notice>{messageOf(block.error)}</Notice>
      <ConfirmButton
        look="quiet"
        small
        busy={block.isPending}
        title={`Block ${nameInSentence(player)}?`}
        description="They cannot invite you, join your duels or say anything to you. A duel that has begun goes on. You can undo this in Settings."
        action="Block"
        onConfirm={() => block.mutate({ playerId })}
      >
        Block this player
      </ConfirmButton>
    </>
  );
}
