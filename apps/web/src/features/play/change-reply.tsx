import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { EditableScore } from "../board/score";
import { useMoveOptions, type Game } from "./game";
import { ReplyPad } from "./reply-pad";

/** Turns a past reply into a button that changes it. */
export function ChangeReply({ game, turn, children }: { game: Game; turn: number; children: ReactNode }) {
  const t = useTranslator();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const correct = useMutation(useTRPC().game.correct.mutationOptions(useMoveOptions(game.id)));
  const guess = game.turns[turn]?.word ?? "";
  return (
    <>
      <EditableScore label={t("stump.changeYourReplyTo", { guess })} onClick={() => setOpen(true)}>
        {children}
      </EditableScore>
      <Dialog
        open={open}
        onClose={close}
        title={t("stump.changeYourReply")}
        description={t("stump.playGoesOnFromThere")}
      >
        <Notice>{messageOf(t, correct.error)}</Notice>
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
