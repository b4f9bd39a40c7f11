import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { EditableScore } from "../board/score";
import { useMoveOptions, type Game } from "./game";
import { ReplyPad } from "./reply-pad";

/** Turns a past reply into a button that changes it. */
export function ChangeReply({ game, turn, children }: { game: Game; turn: number; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const correct = useMutation(useTRPC().game.correct.mutationOptions(useMoveOptions(game.id)));
  const guess = game.turns[turn]?.word ?? "";
  return (
    <>
      <EditableScore label={`Change your reply to ${guess}`} onClick={() => setOpen(true)}>
        {children}
      </EditableScore>
      <Dialog
        open={open}
        onClose={close}
        title="Change your reply"
        description="Play goes on from that guess, and later ones are rubbed out."
      >
        <Notice>{messageOf(correct.error)}</Notice>
        <ReplyPad
          guess={guess}
          rules={game.rules}
          sending={correct.isPending}
          onReply={(answer) =>
            correct.mutate({ gameId: game.id, turn, guess, ...answer }, { onSuccess: close })
          }
        />
      </Dialog>
    </>
  );
}
