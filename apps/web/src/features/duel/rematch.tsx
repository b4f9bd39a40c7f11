import { useMutation } from "@tanstack/react-query";
import { Button, ButtonLink } from "@/ui/button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { nameOf } from "@/shared/people";
import { messageOf } from "@/client/failures";
import { useTRPC, useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { SecretField } from "../words/word-options";
import type { Duel } from "./duel";

/** One form asks and accepts, so a word that is being typed stays when the other side asks first. */
export function Rematch({ duel }: { duel: Duel }) {
  const t = useTranslator();
  const { id: duelId, rules, rated, opponent, rematchId, rematchOffered } = duel;
  const { start, busy, failure } = useStart("duel", useTRPCClient().duel.rematch.mutate);
  const decline = useMutation(useTRPC().duel.callOff.mutationOptions());
  if (duel.blocked || opponent.gone) return null;
  if (rematchId && !rematchOffered && !busy)
    return (
      <ButtonLink look="primary" href={`/duel/${rematchId}`}>
        {t("duel.goToTheRematch")}
      </ButtonLink>
    );
  return (
    <>
      <div aria-live="polite" className="empty:absolute">
        {rematchId && rematchOffered && (
          <p className="flex items-center justify-between gap-2 rounded-lg bg-highlight pl-2.5 text-left text-sm font-semibold wrap-anywhere">
            {t("duel.wantsARematch", { name: nameOf(t, opponent) })}
            <Button
              className="shrink-0"
              small
              look="quiet"
              busy={decline.isPending}
              onClick={() => decline.mutate({ duelId: rematchId })}
            >
              {t("invitation.decline")}
            </Button>
          </p>
        )}
      </div>
      <Form
        className="flex items-end gap-2 text-left"
        onSubmit={(field) => start({ duelId, word: field("word") })}
      >
        <SecretField length={rules.length} language={rules.language} />
        <Button type="submit" look="primary" className="shrink-0" busy={busy}>
          {t(rated ? "duel.ratedRematch" : "duel.rematch")}
        </Button>
      </Form>
      <Notice>{failure ?? messageOf(t, decline.error)}</Notice>
    </>
  );
}
