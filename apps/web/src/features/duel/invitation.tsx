import { languageOf } from "@jotto/words/languages";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { LinkBox } from "@/ui/link-box";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { NameField } from "../account/name-field";
import { describeScore } from "@/shared/people";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { RulesInBrief } from "../board/rules-in-brief";
import { describeRules } from "../play/vocabulary";
import { PushOffer } from "../push/push-offer";
import { withReturnTo } from "../shell/return-to";
import { useAccountName } from "../shell/viewer";
import { SecretField } from "../words/word-options";
import { BlockButton } from "./block-button";
import { describeTerms, opponentOf, useDuelMoveOptions, type Duel } from "./duel";
import { NewDuel } from "./new-duel";

function Waiting({ duel }: { duel: Duel }) {
  const t = useTranslator();
  const [offered, setOffered] = useState(false);
  return (
    <>
      {duel.open && <p>{t("invitation.onTheOpenList")}</p>}
      {!duel.isInvitation && (
        <LinkBox
          label={t(duel.open ? "invitation.orSendThisLink" : "invitation.sendThisLink")}
          path={`/duel/${duel.id}`}
        />
      )}
      <p>
        {t("invitation.beginsWhenTheyPick")}{" "}
        {duel.clockSeconds ? t("invitation.stayNear") : t("invitation.youCanAlsoLeave")}
      </p>
      <PushOffer of="turns" />
      {duel.open && !duel.clockSeconds && (
        <Button onClick={() => setOffered(true)}>{t("invitation.duelTheComputerMeanwhile")}</Button>
      )}
      <Dialog open={offered} onClose={() => setOffered(false)} title={t("duel.duelTheComputer")}>
        <NewDuel against="computer" />
      </Dialog>
    </>
  );
}

function Joining({ duel }: { duel: Duel }) {
  const t = useTranslator();
  const { id: duelId, rated, isInvitation, opponentHere } = duel;
  const trpc = useTRPC();
  const queries = useQueryClient();
  const join = useMutation(
    trpc.duel.join.mutationOptions({
      ...useDuelMoveOptions(duelId),
      // From now on a guest can be needed, and the shell listens for that.
      onSettled: () => void queries.invalidateQueries({ queryKey: trpc.account.me.queryKey() }),
    }),
  );
  const accountName = useAccountName();
  if (rated && !accountName)
    return (
      <ButtonLink look="primary" href={withReturnTo("/sign-in", `/duel/${duelId}`)}>
        {t("invitation.signInToPlayRated")}
      </ButtonLink>
    );
  return (
    <Form onSubmit={(field) => join.mutate({ duelId, word: field("word"), name: field("name") })}>
      <p>{opponentHere ? t("invitation.theyAreHereNow") : t("invitation.theyAreAwayNow")}</p>
      {!accountName && !isInvitation && <NameField />}
      <SecretField length={duel.rules.length} language={duel.rules.language} />
      <Button type="submit" look="primary" busy={join.isPending}>
        {t(rated && !duel.pairSpent ? "invitation.joinTheRatedDuel" : "invitation.joinTheDuel")}
      </Button>
      <Notice>{messageOf(t, join.error)}</Notice>
    </Form>
  );
}

export function Invitation({ duel }: { duel: Duel }) {
  const t = useTranslator();
  const { id: duelId, rules, isInvitation, opponent, score } = duel;
  const router = useRouter();
  const callOff = useMutation(
    useTRPC().duel.callOff.mutationOptions({
      onSuccess: () => router.replace(duel.open ? "/duel" : "/friends"),
    }),
  );
  const hosting = duel.side === "first";
  const name = opponentOf(t, duel);
  const rating = opponent.rating ? ` (${opponent.rating})` : "";
  return (
    <Page
      narrow
      title={
        hosting ? t("invitation.waitingFor", { name }) : t("invitation.aDuelWith", { name: name + rating })
      }
      lead={`${describeTerms(t, duel)}. ${describeRules(t, rules)}. ${t("duel.youEachHideAWord")}`}
    >
      <Section>
        {score && <p className="font-semibold">{`${describeScore(t, score)}.`}</p>}
        {duel.rated && <p>{t("duel.ratedAreInEnglish")}</p>}
        <Notice role="status">{duel.pairSpent && t("duel.pairHasHadFive")}</Notice>
        {hosting ? <Waiting duel={duel} /> : <Joining duel={duel} />}
        <Notice>{messageOf(t, callOff.error)}</Notice>
        {hosting || isInvitation ? (
          <Button look="quiet" busy={callOff.isPending} onClick={() => callOff.mutate({ duelId })}>
            {t(hosting ? "duel.callItOff" : "invitation.decline")}
          </Button>
        ) : (
          <RulesInBrief language={languageOf(duel.rules.language)} />
        )}
        {!hosting && <BlockButton player={opponent} />}
      </Section>
    </Page>
  );
}
