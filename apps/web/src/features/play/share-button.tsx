"use client";

import { lettering } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { languageOf } from "@jotto/words/languages";
import { Share2 } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { CopyButton } from "@/ui/copy-button";
import { useTranslator } from "@/ui/translator";
import { useHydrated } from "@/ui/use-hydrated";
import { languageName } from "../words/word-list";
import type { GameSummary } from "./game";
import { KINDS } from "./kinds";

const SCORES_IN_A_LINE = 3;

function nameOf(t: Translator, { dailyNumber, clues, listName, rules }: GameSummary): string {
  const game =
    dailyNumber === null
      ? t(clues.length > 0 ? "share.puzzle" : "common.jotto")
      : t("share.daily", { number: dailyNumber });
  const code = languageOf(rules.language);
  // English goes without saying only in English.
  if (listName !== null || (code === "en" && t.locale === "en")) return game;
  return t("share.gameInLanguage", { game, language: languageName(t, code) });
}

function resultOf(t: Translator, game: GameSummary): string {
  const { mode, status, outcome, turns, rules } = game;
  const facts = { game: nameOf(t, game), count: turns.length };
  if (mode === "computer-guesses") {
    if (outcome === "won") return t("share.iStumpedTheComputer", facts);
    return t(status === "solved" ? "share.computerFoundMyWord" : "share.computerHadNotFound", facts);
  }
  if (status !== "solved") return t(status === "resigned" ? "share.gaveUpAfter" : "share.notSolvedIn", facts);
  const limit = rules.guessLimit;
  return limit ? t("share.solvedInOutOf", { ...facts, limit }) : t("share.solvedIn", facts);
}

/** A dot for each jot. It has no word, no letter, and not the list's name, which may be a clue. */
function textOf(t: Translator, game: GameSummary, origin: string): string {
  const picture = game.turns
    .map(({ word, jots, correct }) =>
      correct ? "⭐" : "●".repeat(jots).padEnd(lettering(game.rules).lengthOf(word), "○"),
    )
    .map((dots, at) => (at % SCORES_IN_A_LINE === 0 ? "\n" : " ") + dots);
  const link = origin + (KINDS[game.kind].invitation?.(game) ?? "");
  return `${resultOf(t, game)}${picture.join("")}\n${link}`;
}

/** Opens the share sheet, or copies where there is none or it does not work. */
export function ShareButton({ game }: { game: GameSummary }) {
  const t = useTranslator();
  const [failed, setFailed] = useState(false);
  const hydrated = useHydrated();
  const hasSheet = hydrated && "share" in navigator && !failed;
  const text = hydrated ? textOf(t, game, location.origin) : "";
  if (!hasSheet) return <CopyButton text={text} label={t("share.copyResult")} />;

  // Closing the sheet is not a failure.
  // eslint-disable-next-line tscompat/tscompat -- `hasSheet` has checked for it.
  const share = () => navigator.share({ text }).catch(({ name }: Error) => setFailed(name !== "AbortError"));
  return (
    <Button onClick={() => void share()}>
      <Share2 size={18} />
      {t("common.share")}
    </Button>
  );
}
