"use client";

import type { Difficulty } from "@jotto/engine/rules";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import { DifficultyChoice } from "../play/difficulty-choice";
import { useStartGame } from "../play/use-start-game";

export function StartPlayerGame() {
  const [difficulty, setDifficulty] = useState<Difficulty>("easy");
  const { start, busy, failure } = useStartGame();
  return (
    <Sheet title="You guess">
      <DifficultyChoice value={difficulty} onChange={setDifficulty} />
      <Notice>{failure}</Notice>
      <Button look="primary" busy={busy} onClick={() => start({ mode: "player-guesses", difficulty })}>
        Start guessing
      </Button>
    </Sheet>
  );
}
