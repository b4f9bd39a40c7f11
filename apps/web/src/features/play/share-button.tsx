"use client";

import { lettering } from "@jotto/engine/rules";
import { Share2 } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { CopyButton } from "@/ui/copy-button";
import { useHydrated } from "@/ui/use-hydrated";
import { nameIfNotEnglish } from "../words/word-list";
import type { GameSummary } from "./game";
import { KINDS } from "./kinds";

const SCORES_IN_A_LINE = 3;

function resultOf({ mode, status, outcome, turns, rules }: GameSummary): string {
  const count = turns.length;
  if (mode === "computer-guesses") {
    if (outcome === "won") return `I stumped the computer! It needed ${count} guesses`;
    if (status === "solved") return `the computer found my word in ${count}`;
    return `the computer had not found my word after ${count}`;
  }
  if (status === "solved") return `solved in ${count}${rules.guessLimit ? `/${rules.guessLimit}` : ""}`;
  return status === "resigned" ? `gave up after ${count}` : `not solved in ${count}`;
}

/** A dot for each jot. It has no word, no letter, and not the list's name, which may be a clue. */
function textOf(game: GameSummary, origin: string): string {
  const name = game.dailyNumber === null ? (game.clues.length > 0 ? " puzzle" : "") : ` #${game.dailyNumber}`;
  const picture = game.turns
    .map(({ word, jots, correct }) =>
      correct ? "⭐" : "●".repeat(jots).padEnd(lettering(game.rules).lengthOf(word), "○"),
    )
    .map((dots, at) => (at % SCORES_IN_A_LINE === 0 ? "\n" : " ") + dots);
  const language = game.listName === null && nameIfNotEnglish(game.rules.language);
  const link = origin + (KINDS[game.kind].invitation?.(game) ?? "");
  return `Jotto${name}${language ? ` in ${language}` : ""}: ${resultOf(game)}${picture.join("")}\n${link}`;
}

/** Opens the share sheet, or copies where there is none or it does not work. */
export function ShareButton({ game }: { game: GameSummary }) {
  const [failed, setFailed] = useState(false);
  const hydrated = useHydrated();
  const hasSheet = hydrated && "share" in navigator && !failed;
  const text = hydrated ? textOf(game, location.origin) : "";
  if (!hasSheet) return <CopyButton text={text} label="Copy result" />;

  // Closing the sheet is not a failure.
  const share = () => navigator.share({ text }).catch(({ name }: Error) => setFailed(name !== "AbortError"));
  return (
    <Button onClick={() => void share()}>
      <Share2 size={18} />
      Share
    </Button>
  );
}
