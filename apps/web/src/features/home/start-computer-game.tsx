"use client";

import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import type { WordList } from "../lists/word-list";
import { useStartGame } from "../play/use-start-game";
import { useWordOptions, WordOptions } from "./word-options";

export function StartComputerGame({ lists }: { lists: WordList[] }) {
  const words = useWordOptions(lists, "computer-guesses");
  const { start, busy, failure } = useStartGame();
  return (
    <Sheet title="Computer guesses">
      <p className="text-faded">
        Think of a {words.choice.length}-letter word, and score the computer’s guesses.
      </p>
      <WordOptions {...words} />
      <Notice>{failure}</Notice>
      <Button
        busy={busy}
        onClick={() => start({ mode: "computer-guesses", strategy: "random", ...words.choice })}
      >
        I have a word
      </Button>
    </Sheet>
  );
}
