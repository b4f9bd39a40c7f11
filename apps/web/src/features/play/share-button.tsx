"use client";

import { Share2 } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { CopyButton } from "@/ui/copy-button";
import { useHydrated } from "@/ui/use-hydrated";
import type { GameSummary } from "./game";

function resultOf({ mode, status, turns, rules }: GameSummary): string {
  const count = turns.length;
  if (mode === "computer-guesses") {
    if (status === "solved") return `the computer found my word in ${count}`;
    return status === "stumped" ? `I stumped the computer in ${count}` : `I stopped the computer at ${count}`;
  }
  if (status === "solved") return `solved in ${count}${rules.guessLimit ? `/${rules.guessLimit}` : ""}`;
  return status === "resigned" ? `gave up after ${count}` : `not solved in ${count}`;
}

/** Scores alone: no word, no letter, and not the list's name, which may be a clue. */
function lineOf(game: GameSummary): string {
  const daily = game.dailyNumber === null ? "" : ` #${game.dailyNumber}`;
  const scores = game.turns.map((turn) => (turn.correct ? "✓" : turn.jots)).join(" ");
  return [`Jotto${daily}: ${resultOf(game)}`, scores].filter(Boolean).join(" · ");
}

/** Opens the share sheet, or copies where there is none or it does not work. */
export function ShareButton({ game }: { game: GameSummary }) {
  const [failed, setFailed] = useState(false);
  const hasSheet = useHydrated() && "share" in navigator && !failed;
  const text = lineOf(game);
  if (!hasSheet) return <CopyButton text={text} label="Copy result" />;

  // Closing the sheet is not a failure.
  const share = () => navigator.share({ text }).catch(({ name }: Error) => setFailed(name !== "AbortError"));
  return (
    <Button onClick={() => void share()}>
      <Share2 size={18} />
      Share result
    </Button>
  );
}
