import { useMutation } from "@tanstack/react-query";
import { ConfirmButton } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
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
  const t = useTranslator();
  const block = useMutation(useTRPC().rival.block.mutationOptions({ onSuccess: onDone }));
  const playerId = player.id;
  if (playerId === null) return null;
  return (
    <>
      <Notice>{messageOf(t, block.error)}</Notice>
      <ConfirmButton
        look="quiet"
        small
        busy={block.isPending}
        title={t("rivals.blockName", { name: nameInSentence(t, player) })}
        description={t("rivals.theyCannotInviteYou")}
        action={t("rivals.block")}
        onConfirm={() => block.mutate({ playerId })}
      >
        {t("rivals.blockThisPlayer")}
      </ConfirmButton>
    </>
  );
}
