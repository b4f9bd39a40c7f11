// Why a step of reasoning holds, in a sentence or two.
import type { Inference, Lead, Reason } from "@jotto/engine";
import { isFirst, type Phrases } from "./phrases";
import { describeCases, describeSupposition } from "./supposition";

/** More letters than this are not worth naming one by one. */
const MOST_NAMED = 6;

function describeComparison(say: Phrases, reason: Reason & { code: "compared" }, step: Inference): string {
  const { t } = say;
  const { higher, lower, shared } = reason;
  const rows = say.pair(higher.row, lower.row);
  if (!shared.every(isFirst) || shared.length <= lower.need)
    return t("reasoning.compared.bothTrueOnlyIf", { ...rows, fact: say.fact(step) });
  const group = { ...rows, count: lower.need, shared: say.letters(shared) };
  return step.inside.length > 0
    ? t("reasoning.compared.allowsOnly", { ...group, jots: rows.highJots, letters: say.letters(step.inside) })
    : t("reasoning.compared.usesUp", { ...group, jots: rows.lowJots, fact: say.fact(step) });
}

type FullWord = Reason & { code: "fills-the-word" | "no-room" };

/** The sentences that account for the places which the letters found leave open. */
function describePlacesLeft(say: Phrases, { code, found, clues, length }: FullWord): string[] {
  const { t } = say;
  if (code === "no-room") {
    const needed = { count: length - found.length, scores: say.scores(clues.map(({ row }) => row)) };
    return [t(found.length > 0 ? "reasoning.full.restAreNeeded" : "reasoning.full.allAreNeeded", needed)];
  }
  const shares = clues.map(({ row, need }, at) =>
    t(at === 0 && found.length === 0 ? "reasoning.full.hasOfTheWord" : "reasoning.full.hasMore", {
      word: say.capitals(row.word),
      count: need,
    }),
  );
  return [...shares, t("reasoning.full.thatMakesAll", { length })];
}

function describeFullWord(say: Phrases, reason: FullWord, step: Inference): string {
  const { t } = say;
  const { found } = reason;
  const letters = say.letters(found, { areFound: true });
  return [
    ...(found.length > 0 ? [t("reasoning.full.found", { letters, count: found.length })] : []),
    ...describePlacesLeft(say, reason),
    step.outside.length <= MOST_NAMED
      ? t("reasoning.so", { fact: say.fact(step) })
      : t("reasoning.full.soNoRoom"),
  ].join(" ");
}

export function describeInference(say: Phrases, step: Inference): string {
  const { t } = say;
  const { reason } = step;
  switch (reason.code) {
    case "accounted-for": {
      const { row, inside } = reason.clue;
      const parts = { ...say.row(row), fact: say.fact(step) };
      if (row.jots === 0) return t("reasoning.scoredSo", parts);
      return t("reasoning.alreadyGetsItsScore", { ...parts, letters: say.letters(inside) });
    }
    case "needs-the-rest": {
      const { row, outside } = reason.clue;
      const parts = { ...say.row(row), fact: say.fact(step) };
      if (row.correct) return t("reasoning.isTheWord", parts);
      if (outside.length === 0) return t("reasoning.scoredSo", parts);
      const but = t("reasoning.scoredBut", { ...parts, fact: say.fact({ inside: [], outside }) });
      return `${but} ${t("reasoning.so", parts)}`;
    }
    case "compared":
      return describeComparison(say, reason, step);
    case "all-found": {
      const letters = say.letters(reason.found);
      return step.outside.length > 1 && step.outside.some(isFirst)
        ? t("reasoning.full.soNothingElse", { letters })
        : t("reasoning.full.so", { letters, fact: say.fact(step) });
    }
    case "fills-the-word":
    case "no-room":
      return describeFullWord(say, reason, step);
    case "supposed":
      return describeSupposition(say, reason, step);
    case "by-cases":
      return describeCases(say, reason.claim, step);
  }
}

export function describeLead(say: Phrases, { copies, count }: Lead): string {
  if (copies.length > 2) return say.t("reasoning.lead.exactly", { count, letters: say.letters(copies) });
  const [first = "", second = ""] = copies.toSorted().map(say.copy);
  return say.t("reasoning.lead.oneButNotBoth", { first, second });
}
