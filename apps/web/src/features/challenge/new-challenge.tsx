"use client";

import type { Difficulty } from "@jotto/engine/rules";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { DifficultyChoice } from "../play/choices";
import { SecretField, useWordOptions, WordOptions } from "../words/word-options";

export function NewChallenge() {
  const t = useTranslator();
  const [difficulty, setDifficulty] = useState<Difficulty>("easy");
  const words = useWordOptions([], "player-guesses", "challenge");
  const { start, busy, failure } = useStart("challenge", useTRPCClient().challenge.create.mutate);
  return (
    <Form onSubmit={(field) => start({ word: field("word"), difficulty, ...words.choice })}>
      <DifficultyChoice value={difficulty} onChange={setDifficulty} />
      <SecretField length={words.choice.length} language={words.choice.language} />
      <WordOptions {...words} folded />
      <Button type="submit" look="primary" busy={busy}>
        {t("challenge.makeALink")}
      </Button>
      <Notice>{failure}</Notice>
    </Form>
  );
}
