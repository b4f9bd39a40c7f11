import type { Outcome } from "@jotto/engine";
import { useMutation } from "@tanstack/react-query";
import { Button, ButtonLink } from "@/ui/button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { WordTiles } from "@/ui/tiles";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { Verdict } from "../board/verdict";
import { SecretField } from "../friends/secret-field";
import { useGoTo } from "../play/use-go-to";
import type { Duel } from "./duel";

const TITLES = { won: "You won!", lost: "You lost", drawn: "A draw" };

export function DuelEnding({ duel, outcome, justNow }: { duel: Duel; outcome: Outcome; justNow: boolean }) {
  const { id: duelId, you, opponent, rules, gameId, rematchId } = duel;
  const { goTo, going } = useGoTo();
  const rematch = useMutation(
    useTRPC().duel.rematch.mutationOptions({ onSuccess: ({ id }) => goTo(`/duel/${id}`) }),
  );
  const detail = `${opponent.resigned ? "They gave up. " : ""}Your word was “${opponent.secret}”, and theirs:`;
  return (
    <Verdict title={TITLES[outcome]} detail={detail} justNow={justNow}>
      <WordTiles word={you.secret ?? ""} />
      {rematchId ? (
        <ButtonLink look="primary" href={`/duel/${rematchId}`}>
          Go to the rematch
        </ButtonLink>
      ) : (
        <Form
          className="flex items-end gap-2"
          onSubmit={(field) => rematch.mutate({ duelId, word: field("word") })}
        >
          <SecretField length={rules.length} />
          <Button type="submit" look="primary" busy={rematch.isPending || going}>
            Rematch
          </Button>
        </Form>
      )}
      <Notice>{messageOf(rematch.error)}</Notice>
      {gameId && <ButtonLink href={`/review/${gameId}`}>Review</ButtonLink>}
    </Verdict>
  );
}
