"use client";

import type { Difficulty } from "@jotto/engine/rules";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { DifficultyChoice } from "../play/difficulty-choice";
import { useGoTo } from "../play/use-go-to";
import { useWordOptions, WordOptions } from "../play/word-options";
import { SecretField } from "./secret-field";

export function NewChallenge() {
  const [difficulty, setDifficulty] = useState<Difficulty>("easy");
  const words = useWordOptions([], "player-guesses");
  const { goTo, going } = useGoTo();
  const create = useMutation(
    useTRPC().challenge.create.mutationOptions({ onSuccess: ({ id }) => goTo(`/challenge/${id}`) }),
  );
  return (
    <Sheet title="Challenge" lead="Send a word to many friends. Each has one try.">
      <Form onSubmit={(field) => create.mutate({ word: field("word"), difficulty, ...words.choice })}>
        <DifficultyChoice value={difficulty} onChange={setDifficulty} />
        <SecretField length={words.choice.length} />
        <WordOptions {...words} />
        <Notice>{messageOf(create.error)}</Notice>
        <Button type="submit" busy={create.isPending || going}>
          Make a link
        </Button>
      </Form>
    </Sheet>
  );
}
