import { useMutation } from "@tanstack/react-query";
import { ShareDialog } from "@/ui/share-dialog";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import type { Game } from "../play/game";

export function ShareReview({ game: { id: gameId, shareId } }: { game: Game }) {
  const t = useTranslator();
  const { mutate, isPending, error } = useMutation(useTRPC().review.share.mutationOptions());
  return (
    <ShareDialog
      thing="review"
      description={t("review.anyoneWithTheLink")}
      path={shareId && `/shared/${shareId}`}
      busy={isPending}
      failure={messageOf(t, error)}
      onChange={(shared) => mutate({ gameId, shared })}
    />
  );
}
