"use client";

import type { Difficulty } from "@jotto/engine/rules";
import { useState } from "react";
import { Checkbox } from "@/ui/fields";
import { Sheet } from "@/ui/page";
import { DifficultyChoice, StartButton } from "../play/start-button";
import type { WordList } from "../words/word-list";
import { useWordOptions, WordOptions } from "../words/word-options";

export function StartPlayerGame({ lists, signedIn }: { lists: WordList[]; signedIn: boolean }) {
  const words = useWordOptions(lists, "player-guesses");
  const [difficulty, setDifficulty] = useState<Difficulty>("easy");
  const [wantsRanked, setWantsRanked] = useState(true);
  const { standard } = words;
  const ranked = signedIn && standard && wantsRanked;
  return (
    <Sheet title="You guess" lead="The computer hides a word for you to find.">
      <DifficultyChoice value={difficulty} onChange={setDifficulty} />
      {signedIn && (
        <Checkbox
          label="Ranked"
          hint={
            standard
              ? "Counts on the leaderboard, with no assist."
              : "Only for standard games on the built-in words."
          }
          checked={ranked}
          disabled={!standard}
          onChange={({ target }) => setWantsRanked(target.checked)}
        />
      )}
      <WordOptions {...words} />
      <StartButton choice={{ mode: "player-guesses", difficulty, ranked, ...words.choice }}>
        Start guessing
      </StartButton>
    </Sheet>
  );
}
