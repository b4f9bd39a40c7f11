"use client";

import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import { useStartGame } from "../play/use-start-game";

export function StartComputerGame() {
  const { start, busy, failure } = useStartGame();
  return (
    <Sheet title="Computer guesses">
      <p className="text-faded">Think of a five-letter word, and score the computer’s guesses.</p>
      <Notice>{failure}</Notice>
      <Button busy={busy} onClick={() => start({ mode: "computer-guesses", strategy: "random" })}>
        I have a word
      </Button>
    </Sheet>
  );
}
