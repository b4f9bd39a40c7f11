import type { Outcome } from "@jotto/engine";
import { Button, ButtonLink } from "@/ui/button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTRPCClient } from "../api/trpc";
import { useStart } from "../api/use-start";
import { Verdict } from "../board/verdict";
import { SecretField } from "../words/word-options";
import type { Duel } from "./duel";

const TITLES = { won: "You won!", lost: "You lost", drawn: "A draw" };

const REASONS = {
  played: null,
  resigned: { won: "They gave up.", lost: "You gave up." },
  claimed: { won: "They did not move for three days.", lost: "You did not move for three days." },
  left: { won: "They have left Jotto.", lost: "You left this duel." },
};

function reasonFor({ ending, outcome }: Duel): string {
  if (ending === null) return "The duel ended early.";
  return REASONS[ending]?.[outcome === "won" ? "won" : "lost"] ?? "";
}

export function DuelEnding({ duel, outcome, justNow }: { duel: Duel; outcome: Outcome; justNow: boolean }) {
  const { id: duelId, you, opponent, rules, gameId, rematchId } = duel;
  const { start, busy, failure } = useStart("duel", useTRPCClient().duel.rematch.mutate);
  const detail = `${reasonFor(duel)} Your word was “${opponent.secret}”, and theirs:`;
  return (
    <Verdict
      title={TITLES[outcome]}
      detail={detail}
      word={you.secret}
      meaning={duel.meaning}
      locale={duel.spelling.locale}
      justNow={justNow}
    >
      {rematchId ? (
        <ButtonLink look="primary" href={`/duel/${rematchId}`}>
          Go to the rematch
        </ButtonLink>
      ) : (
        <Form
          className="flex items-end gap-2 text-left"
          onSubmit={(field) => start({ duelId, word: field("word") })}
        >
          <SecretField length={rules.length} />
          <Button type="submit" look="primary" busy={busy}>
            Rematch
          </Button>
        </Form>
      )}
      <Notice>{failure}</Notice>
      {gameId && <ButtonLink href={`/review/${gameId}`}>Review</ButtonLink>}
    </Verdict>
  );
}
