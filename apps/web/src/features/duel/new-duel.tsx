"use client";

import { useState } from "react";
import { Button } from "@/ui/button";
import { Choice } from "@/ui/choice";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import { useTRPCClient } from "../api/trpc";
import { useStart } from "../api/use-start";
import { STRATEGY_NAMES } from "../play/vocabulary";
import { SecretField, useWordOptions, WordOptions } from "../words/word-options";

const OPPONENTS = [
  { value: "friend", label: "A friend", note: "by link" },
  { value: "smart", label: STRATEGY_NAMES.smart, note: "computer" },
  { value: "random", label: STRATEGY_NAMES.random, note: "computer" },
] as const;

export function NewDuel() {
  const [rival, setRival] = useState<(typeof OPPONENTS)[number]["value"]>("friend");
  const words = useWordOptions([], "player-guesses", "duel");
  const { start, busy, failure } = useStart("duel", useTRPCClient().duel.create.mutate);
  const opponent =
    rival === "friend" ? { opponent: rival } : ({ opponent: "computer", strategy: rival } as const);
  return (
    <Sheet title="Duel" lead="Each hides a word, and you guess in turn.">
      <Form onSubmit={(field) => start({ word: field("word"), ...opponent, ...words.choice })}>
        <Choice legend="Opponent" hideLegend options={OPPONENTS} value={rival} onChange={setRival} />
        <SecretField length={words.choice.length} />
        <WordOptions {...words} />
        <Notice>{failure}</Notice>
        <Button type="submit" look="primary" busy={busy}>
          Start a duel
        </Button>
      </Form>
    </Sheet>
  );
}
