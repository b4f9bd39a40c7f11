"use client";

import type { Difficulty } from "@jotto/engine/rules";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import type { WordList } from "../lists/word-list";
import { DifficultyChoice } from "../play/difficulty-choice";
import { useStartGame } from "../play/use-start-game";
import { useWordOptions, WordOptions } from "./word-options";

export function StartPlayerGame({ lists }: { lists: WordList[] }) {
  const words = useWordOptions(lists, "player-guesses");
  const [difficulty, setDifficulty] = useState<Difficulty>("easy");
  const { start, busy, failure } = useStartGame();
  return (
    <Sheet title="You guess">
      <p className="-mt-3 text-sm text-faded">The computer hides a word. Can you work it out?</p>
      <DifficultyChoice value={difficulty} onChange={setDifficulty} />
      <WordOptions {...words} />
      <Notice>{failure}</Notice>
      <Button
        look="primary"
        busy={busy}
        onClick={() => start({ mode: "player-guesses", difficulty, ...words.choice })}
      >
        Start guessing
      </Button>
    </Sheet>
  );
}
