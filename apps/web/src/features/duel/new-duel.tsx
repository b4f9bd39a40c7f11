"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Choice } from "@/ui/choice";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { SecretField } from "../friends/secret-field";
import { useGoTo } from "../play/use-go-to";
import { STRATEGY_NAMES } from "../play/vocabulary";
import { useWordOptions, WordOptions } from "../play/word-options";

const OPPONENTS = [
  { value: "friend", label: "A friend", note: "by link" },
  { value: "smart", label: STRATEGY_NAMES.smart, note: "computer" },
  { value: "random", label: STRATEGY_NAMES.random, note: "computer" },
] as const;

export function NewDuel() {
  const [rival, setRival] = useState<(typeof OPPONENTS)[number]["value"]>("friend");
  const words = useWordOptions([], "player-guesses");
  const { goTo, going } = useGoTo();
  const create = useMutation(
    useTRPC().duel.create.mutationOptions({ onSuccess: ({ id }) => goTo(`/duel/${id}`) }),
  );
  const opponent =
    rival === "friend" ? { opponent: rival } : ({ opponent: "computer", strategy: rival } as const);
  return (
    <Sheet title="Duel" lead="Each hides a word, and you guess in turn.">
      <Form onSubmit={(field) => create.mutate({ word: field("word"), ...opponent, ...words.choice })}>
        <Choice legend="Opponent" hideLegend options={OPPONENTS} value={rival} onChange={setRival} />
        <SecretField length={words.choice.length} />
        <WordOptions {...words} />
        <Notice>{messageOf(create.error)}</Notice>
        <Button type="submit" look="primary" busy={create.isPending || going}>
          Start a duel
        </Button>
      </Form>
    </Sheet>
  );
}
