import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { useTranslator } from "@/ui/translator";
import { NewDuel } from "../duel/new-duel";
import { withReturnTo } from "../shell/return-to";
import { useKnownViewer } from "../shell/viewer";

export function ChallengeButton({ playerId, name }: { playerId: string; name: string }) {
  const t = useTranslator();
  const accountId = useKnownViewer()?.accountId;
  const [open, setOpen] = useState(false);
  if (accountId === playerId) return null;
  if (!accountId)
    return (
      <ButtonLink href={withReturnTo("/sign-in", `/players/${playerId}`)}>
        {t("profile.signInToChallenge")}
      </ButtonLink>
    );
  return (
    <>
      <Button look="primary" onClick={() => setOpen(true)}>
        {t("profile.challengeToADuel")}
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={t("profile.duelAgainst", { name })}
        description={t("profile.onlyTheyCanJoin")}
      >
        <NewDuel against={{ id: playerId, isAccount: true }} />
      </Dialog>
    </>
  );
}
