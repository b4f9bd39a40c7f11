"use client";

import type { Strategy } from "@jotto/engine";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Choice } from "@/ui/choice";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import { useTRPCClient } from "../api/trpc";
import { useStart } from "../api/use-start";
import { STRATEGY_NAMES } from "../play/vocabulary";
import type { WordList } from "../words/word-list";
import { useWordOptions, WordOptions } from "../words/word-options";

const STRATEGIES = [
  { value: "smart", label: STRATEGY_NAMES.smart, note: "thinks ahead" },
  { value: "random", label: STRATEGY_NAMES.random, note: "any word that fits" },
] as const;

export function StartComputerGame({ lists }: { lists: WordList[] }) {
  const [strategy, setStrategy] = useState<Strategy>("smart");
  const words = useWordOptions(lists, "computer-guesses");
  const { start, busy, failure } = useStart("play", useTRPCClient().game.start.mutate);
  return (
    <Sheet title="Computer guesses" lead={`You think of a word of ${words.choice.length} letters.`}>
      <Form
        onSubmit={(field) =>
          start({
            mode: "computer-guesses",
            strategy,
            ...words.choice,
            word: field("word").trim() || undefined,
          })
        }
      >
        <Choice legend="Strategy" hideLegend options={STRATEGIES} value={strategy} onChange={setStrategy} />
        <WordOptions {...words}>
          <Field
            label="Your word, to have it scored for you"
            name="word"
            hint="The computer’s strategy never sees it."
            autoComplete="off"
            autoCapitalize="none"
          />
        </WordOptions>
        <Notice>{failure}</Notice>
        <Button type="submit" busy={busy}>
          I have a word
        </Button>
      </Form>
    </Sheet>
  );
}
