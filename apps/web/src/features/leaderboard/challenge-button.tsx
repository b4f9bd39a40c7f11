import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { NewDuel } from "../duel/new-duel";
import { withReturnTo } from "../shell/return-to";
import { useKnownViewer } from "../shell/viewer";

export function ChallengeButton({ playerId, name }: { playerId: string; name: string }) {
  const accountId = useKnownViewer()?.accountId;
  const [open, setOpen] = useState(false);
  if (accountId === playerId) return null;
  if (!accountId)
    return (
      <ButtonLink href={withReturnTo("/sign-in", `/players/${playerId}`)}>
        Sign in to challenge them
      </ButtonLink>
    );
  return (
    <>
      <Button look="primary" onClick={() => setOpen(true)}>
        Challenge to a duel
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={`Duel ${name}`}
        description="Only they can join it."
      >
        <NewDuel against={{ id: playerId, isAccount: true }} />
      </Dialog>
    </>
  );
}
