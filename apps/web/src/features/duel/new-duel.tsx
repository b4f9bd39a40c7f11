import type { Strategy } from "@jotto/engine";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTRPCClient } from "../api/trpc";
import { useStart } from "../api/use-start";
import { StrategyChoice } from "../play/start-button";
import { SecretField, useWordOptions, WordOptions } from "../words/word-options";

export function NewDuel({ opponent }: { opponent: "friend" | "computer" }) {
  const [strategy, setStrategy] = useState<Strategy>("smart");
  const words = useWordOptions([], "player-guesses", "duel");
  const { start, busy, failure } = useStart("duel", useTRPCClient().duel.create.mutate);
  return (
    <Form onSubmit={(field) => start({ word: field("word"), opponent, strategy, ...words.choice })}>
      {opponent === "computer" && <StrategyChoice value={strategy} onChange={setStrategy} />}
      <SecretField length={words.choice.length} />
      <WordOptions {...words} folded />
      <Notice>{failure}</Notice>
      <Button type="submit" look="primary" busy={busy}>
        Start a duel
      </Button>
    </Form>
  );
}
