import { useMutation } from "@tanstack/react-query";
import { Link2 } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { LinkBox } from "@/ui/link-box";
import { Notice } from "@/ui/notice";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import type { Game } from "../play/game";

export function ShareReview({ game: { id: gameId, shareId } }: { game: Game }) {
  const [open, setOpen] = useState(false);
  const { mutate, isPending, error } = useMutation(useTRPC().review.share.mutationOptions());
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Link2 size={18} />
        {shareId ? "This review is shared" : "Share this review"}
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title="Share this review"
        description="Anyone with the link can see it, without your name. While others can still play for the word, it shows only the scores."
      >
        {shareId && <LinkBox label="Link to this review" path={`/shared/${shareId}`} />}
        <Notice>{messageOf(error)}</Notice>
        {shareId ? (
          <Button
            key="withdraw"
            look="quiet"
            busy={isPending}
            onClick={() => mutate({ gameId, shared: false })}
          >
            Withdraw the link
          </Button>
        ) : (
          <Button key="make" look="primary" busy={isPending} onClick={() => mutate({ gameId, shared: true })}>
            Make a link
          </Button>
        )}
      </Dialog>
    </>
  );
}
