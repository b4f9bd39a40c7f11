import { useMutation } from "@tanstack/react-query";
import { MessageCircle } from "lucide-react";
import { useState } from "react";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { nameOf } from "@/shared/people";
import { messageOf } from "@/client/failures";
import { usePreferences } from "@/client/preferences";
import { useTRPC } from "@/client/trpc";
import { Tool } from "../board/pad-tools";
import { MuteReactions, ReactionButtons, SpeechBubble } from "../board/reactions";
import { BlockButton } from "./block-button";
import type { Duel } from "./duel";

export function SayTool({ duel: { id: duelId, opponent, blocked } }: { duel: Duel }) {
  const t = useTranslator();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const react = useMutation(useTRPC().duel.react.mutationOptions({ onSuccess: close }));
  if (opponent.id === null || blocked) return null;
  return (
    <>
      <Tool label={t("duel.say")} icon={MessageCircle} onClick={() => setOpen(true)} />
      <Dialog open={open} onClose={close} title={t("duel.saySomething")}>
        <ReactionButtons busy={react.isPending} onChoose={(reaction) => react.mutate({ duelId, reaction })} />
        <Notice>{messageOf(t, react.error)}</Notice>
        <MuteReactions />
        <BlockButton player={opponent} onDone={close} />
      </Dialog>
    </>
  );
}

export function WhatWasSaid({ duel: { reactions, opponent } }: { duel: Duel }) {
  const t = useTranslator();
  const [{ mutesReactions }] = usePreferences();
  const { yours, theirs } = reactions;
  return (
    <p aria-live="polite" className="flex flex-wrap justify-center gap-1 text-sm empty:absolute">
      {theirs && !mutesReactions && <SpeechBubble key={theirs} who={nameOf(t, opponent)} reaction={theirs} />}
      {yours && <SpeechBubble who={t("common.you")} reaction={yours} />}
    </p>
  );
}
