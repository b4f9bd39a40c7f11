// Steps that suppose the opposite. Each `if` clause opens its sentence, and each `would` clause follows one, or "then".
import type { Break, Claim, Inference, Link, Reason, Row } from "@jotto/engine";
import { isFirst, worthSaying, type Phrases } from "./phrases";

function ifNot(say: Phrases, { copy, isIn }: Claim): string {
  const { t } = say;
  if (isFirst(copy)) return t(isIn ? "reasoning.if.out" : "reasoning.if.in", { letter: say.copy(copy) });
  return t(isIn ? "reasoning.if.noRepeat" : "reasoning.if.repeat", { copy: say.copy(copy) });
}

function describeLinks(say: Phrases, links: readonly Link[]): string {
  const { t } = say;
  const clauses = links.map(({ row, inside, outside }) => {
    const word = say.capitals(row.word);
    return inside.length > 0
      ? t("reasoning.would.need", { word, letters: say.letters(inside) })
      : t("reasoning.would.ruleOut", { word, letters: say.letters(worthSaying(outside)) });
  });
  return clauses.reduce((earlier, next, at) =>
    at < clauses.length - 1
      ? t("reasoning.would.andNext", { earlier, next })
      : t("reasoning.would.andLast", { earlier, last: next }),
  );
}

function describeBreak(say: Phrases, broken: Break): string {
  const { t } = say;
  switch (broken.code) {
    case "too-high":
      return t("reasoning.would.scoreAtLeast", { ...say.row(broken.rows[0]), bound: broken.bound });
    case "too-low":
      return t("reasoning.would.scoreAtMost", { ...say.row(broken.rows[0]), bound: broken.bound });
    case "gap":
      return t("reasoning.would.notReach", say.pair(...broken.rows));
    case "too-many": {
      const words = broken.rows.map(({ word }) => say.capitals(word));
      return words.length === 0
        ? t("reasoning.would.haveTooMany")
        : t("reasoning.would.haveNoRoom", { words: t.format.list(words), count: words.length });
    }
  }
}

export function describeSupposition(
  say: Phrases,
  reason: Reason & { code: "supposed" },
  step: Inference,
): string {
  const { t } = say;
  const { claim, links, broken } = reason;
  const parts = { supposing: ifNot(say, claim), outcome: describeBreak(say, broken), fact: say.fact(step) };
  return links.length === 0
    ? t("reasoning.supposed.so", parts)
    : t("reasoning.supposed.thenSo", { ...parts, links: describeLinks(say, links) });
}

function describeClash(say: Phrases, rows: readonly Row[]): string {
  const { t } = say;
  if (rows.length === 0) return t("reasoning.would.leaveTooFew");
  if (rows.length === 1) return t("reasoning.would.notScoreAsItDid", say.row(rows[0]!));
  return t("reasoning.would.notAllBeRight", { scores: say.scores(rows) });
}

export function describeCases(say: Phrases, claim: Claim, step: Inference): string {
  const { t } = say;
  const outcome = describeClash(say, step.rows);
  if (step.outside.length <= 1)
    return t("reasoning.supposed.so", { supposing: ifNot(say, claim), outcome, fact: say.fact(step) });
  const letters = t.format.list(step.outside.toSorted().map(say.copy), { type: "disjunction" });
  return t("reasoning.supposed.soTheyAreOut", { supposing: t("reasoning.if.anyIn", { letters }), outcome });
}
