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
import { describeTerms, opponentOf, PAIR_SPENT, useDuelMoveOptions, type Duel } from "./duel";
import { NewDuel } from "./new-duel";

function Waiting({ duel }: { duel: Duel }) {
  const [offered, setOffered] = useState(false);
  return (
    <>
      {duel.open && <p>Your duel is on the list that anyone can join from.</p>}
      {!duel.isInvitation && (
        <LinkBox
          label={`${duel.open ? "Or send" : "Send"} this link to one friend`}
          path={`/duel/${duel.id}`}
        />
      )}
      <p>
        The duel begins here as soon as they pick a word.{" "}
        {duel.clockSeconds
          ? "Stay near: it is called off if you are not here within two minutes of that."
          : "You can also leave: the home page says when it is your turn."}
      </p>
      <PushOffer of="turns" />
      {duel.open && !duel.clockSeconds && (
        <Button onClick={() => setOffered(true)}>Duel the computer meanwhile</Button>
      )}
      <Dialog open={offered} onClose={() => setOffered(false)} title="Duel the computer">
        <NewDuel against="computer" />
      </Dialog>
    </>
  );
}

function Joining({ duel }: { duel: Duel }) {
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
        Sign in to play a rated duel
      </ButtonLink>
    );
  return (
    <Form onSubmit={(field) => join.mutate({ duelId, word: field("word"), name: field("name") })}>
      <p>{opponentHere ? "They are here now." : "They are away right now."}</p>
      {!accountName && !isInvitation && <NameField />}
      <SecretField length={duel.rules.length} language={duel.rules.language} />
      <Button type="submit" look="primary" busy={join.isPending}>
        Join the {rated && !duel.pairSpent && "rated "}duel
      </Button>
      <Notice>{messageOf(join.error)}</Notice>
    </Form>
  );
}

export function Invitation({ duel }: { duel: Duel }) {
  const { id: duelId, rules, isInvitation, opponent, score } = duel;
  const router = useRouter();
  const callOff = useMutation(
    useTRPC().duel.callOff.mutationOptions({
      onSuccess: () => router.replace(duel.open ? "/duel" : "/friends"),
    }),
  );
  const hosting = duel.side === "first";
  const rating = opponent.rating ? ` (${opponent.rating})` : "";
  return (
    <Page
      narrow
      title={hosting ? `Waiting for ${opponentOf(duel)}` : `A duel with ${opponentOf(duel)}${rating}`}
      lead={`${describeTerms(duel)}. ${describeRules(rules)}. You each hide a word, and guess in turn.`}
    >
      <Section>
        {score && <p className="font-semibold">{`${describeScore(score)}.`}</p>}
        <Notice role="status">{duel.pairSpent && PAIR_SPENT}</Notice>
        {hosting ? <Waiting duel={duel} /> : <Joining duel={duel} />}
        <Notice>{messageOf(callOff.error)}</Notice>
        {hosting || isInvitation ? (
          <Button look="quiet" busy={callOff.isPending} onClick={() => callOff.mutate({ duelId })}>
            {hosting ? "Call it off" : "Decline"}
          </Button>
        ) : (
          <RulesInBrief language={languageOf(duel.rules.language)} />
        )}
        {!hosting && <BlockButton player={opponent} />}
      </Section>
    </Page>
  );
}
