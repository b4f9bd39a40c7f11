import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { Button } from "@/ui/button";
import { Form } from "@/ui/form";
import { LinkBox } from "@/ui/link-box";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { RulesInBrief } from "../board/rules-in-brief";
import { describeRules } from "../play/vocabulary";
import { SecretField } from "../words/word-options";
import { opponentOf, useDuelMoveOptions, type Duel } from "./duel";

export function Invitation({ duel }: { duel: Duel }) {
  const { id: duelId, rules, isRematch } = duel;
  const trpc = useTRPC();
  const router = useRouter();
  const join = useMutation(trpc.duel.join.mutationOptions(useDuelMoveOptions(duelId)));
  const callOff = useMutation(
    trpc.duel.callOff.mutationOptions({ onSuccess: () => router.replace("/friends") }),
  );
  const hosting = duel.seat === "host";

  return (
    <Page
      narrow
      title={hosting ? `Waiting for ${opponentOf(duel)}` : `A duel with ${opponentOf(duel)}`}
      lead={`${describeRules(rules)}. You each hide a word, and guess in turn.`}
    >
      <Section>
        {hosting ? (
          <>
            {!isRematch && <LinkBox label="Send this link to one friend" path={`/duel/${duelId}`} />}
            <p>
              The duel begins here as soon as they pick a word. You can also leave: the home page says when it
              is your turn.
            </p>
          </>
        ) : (
          <Form onSubmit={(field) => join.mutate({ duelId, word: field("word") })}>
            <SecretField length={rules.length} />
            <Button type="submit" look="primary" busy={join.isPending}>
              Join the duel
            </Button>
          </Form>
        )}
        <Notice>{messageOf(join.error ?? callOff.error)}</Notice>
        {hosting || isRematch ? (
          <Button look="quiet" busy={callOff.isPending} onClick={() => callOff.mutate({ duelId })}>
            Call it off
          </Button>
        ) : (
          <RulesInBrief />
        )}
      </Section>
    </Page>
  );
}
