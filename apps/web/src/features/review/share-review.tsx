import { useMutation } from "@tanstack/react-query";
import { ShareDialog } from "@/ui/share-dialog";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import type { Game } from "../play/game";

export function ShareReview({ game: { id: gameId, shareId } }: { game: Game }) {
  const { mutate, isPending, error } = useMutation(useTRPC().review.share.mutationOptions());
  return (
    <ShareDialog
      thing="review"
      description="Anyone with the link can see it, without your name. While others can still play for the word, it shows only the scores."
      path={shareId && `/shared/${shareId}`}
      busy={isPending}
      failure={messageOf(error)}
      onChange={(shared) => mutate({ gameId, shared })}
    />
  );
}
