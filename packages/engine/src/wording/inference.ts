// Why a step of reasoning holds, in a sentence or two.
import { isFirst, letterOf, type Row } from "../analysis/clues";
import type { Lead } from "../analysis/leads";
import type { Claim } from "../analysis/prover";
import type { Inference, Reason } from "../analysis/reasons";
import type { Break, Link } from "../analysis/supposition";
import { listOf, spelled, type Phrases } from "./phrases";

/** More letters than this are not worth naming one by one. */
const MOST_NAMED = 6;

/** "GHOST 2 and TRAIN 1". */
const scores = (say: Phrases, rows: readonly Row[]) =>
  listOf(
    rows.map(
      ({ word, jots, placed }) =>
        `${say.capitals(word)} ${jots}${placed === undefined || jots === 0 ? "" : ` (${placed} in place)`}`,
    ),
  );

const words = (say: Phrases, rows: readonly Row[], joiner = "and") =>
  listOf(
    rows.map(({ word }) => say.capitals(word)),
    joiner,
  );

function ifNot(say: Phrases, { copy, isIn }: Claim): string {
  if (isFirst(copy)) return `If ${say.copy(copy)} were ${isIn ? "out" : "in"}`;
  return `If there were ${isIn ? "no" : "a"} ${say.copy(copy)}`;
}

function describeLinks(say: Phrases, links: readonly Link[]): string {
  const clauses = links.map(({ row, inside, outside }) => {
    // With S out, a second S goes without saying.
    const lacked = outside.filter((copy) => isFirst(copy) || !outside.includes(letterOf(copy)));
    const does = inside.length > 0 ? `need ${say.letters(inside)}` : `rule out ${say.letters(lacked)}`;
    return `${say.capitals(row.word)} would ${does}`;
  });
  return listOf(clauses.map((clause, at) => (at === clauses.length - 2 ? `${clause},` : clause)));
}

function describeBreak(say: Phrases, broken: Break): string {
  const named = words(say, broken.rows);
  switch (broken.code) {
    case "too-high":
      return `${named} would score at least ${broken.bound}, not ${broken.rows[0].jots}`;
    case "too-low":
      return `${named} would score ${broken.bound > 0 ? "at most " : ""}${broken.bound}, not ${broken.rows[0].jots}`;
    case "gap": {
      const [higher, lower] = broken.rows;
      return `${words(say, [higher])} could not reach ${higher.jots} without ${words(say, [lower])} going over ${lower.jots}`;
    }
    case "too-many":
      return broken.rows.length === 0
        ? "the word would have too many letters"
        : `there would be no room for the letters that ${named} ${broken.rows.length === 1 ? "needs" : "need"}`;
  }
}

function describeComparison(say: Phrases, reason: Reason & { code: "compared" }, step: Inference): string {
  const { higher, lower, shared } = reason;
  const high = say.capitals(higher.row.word);
  const low = say.capitals(lower.row.word);
  const so = say.facts(step);
  if (!shared.every(isFirst) || shared.length <= lower.need)
    return `${high} scored ${higher.row.jots} and ${low} scored ${lower.row.jots}. Both can be true only if ${so}.`;
  const group = `${spelled(lower.need)} of ${say.letters(shared)}`;
  return step.inside.length > 0
    ? `${low} allows only ${group}. So for ${high} to score ${higher.row.jots}, ${say.letters(step.inside)} must be in.`
    : `${high} needs ${group}. That uses up ${low}’s score of ${lower.row.jots}, so ${so}.`;
}

function describeFullWord(
  say: Phrases,
  reason: Reason & { code: "fills-the-word" | "no-room" },
  length: number,
): string {
  const { code, found, clues } = reason;
  const known = found.length > 0 ? `${say.facts({ inside: found, outside: [] })}. ` : "";
  const start = known.charAt(0).toUpperCase() + known.slice(1);
  if (code === "no-room") {
    const left = length - found.length;
    const letters =
      left === 1
        ? "The last letter is"
        : found.length > 0
          ? `The other ${left} letters are all`
          : `All ${left} letters of the word are`;
    return `${start}${letters} needed to make these scores: ${scores(
      say,
      clues.map(({ row }) => row),
    )}.`;
  }
  const shares = clues.map(({ row, need }, at) =>
    at === 0 && found.length === 0
      ? `${say.capitals(row.word)} has ${need} of the word’s letters.`
      : `${say.capitals(row.word)} has ${need} more.`,
  );
  return `${start}${shares.join(" ")} That makes all ${length}.`;
}

export function describeInference(say: Phrases, step: Inference, length: number): string {
  const { reason, rows } = step;
  const so = say.facts(step);
  switch (reason.code) {
    case "accounted-for": {
      const { row, inside } = reason.clue;
      if (row.jots === 0) return `${words(say, rows)} scored 0, so ${so}.`;
      return `${words(say, rows)} already gets its ${row.jots} from ${say.letters(inside)}, so ${so}.`;
    }
    case "needs-the-rest": {
      const { row, outside } = reason.clue;
      if (row.correct) return `${words(say, rows)} is the word, so ${so}.`;
      if (outside.length === 0) return `${words(say, rows)} scored ${row.jots}, so ${so}.`;
      return `${words(say, rows)} scored ${row.jots}, but ${say.facts({ inside: [], outside })}. So ${so}.`;
    }
    case "compared":
      return describeComparison(say, reason, step);
    case "all-found": {
      const rest = step.outside.length > 1 && step.outside.some(isFirst) ? "nothing else is in" : so;
      return `The word is full with ${say.letters(reason.found)}, so ${rest}.`;
    }
    case "fills-the-word":
    case "no-room": {
      const rest =
        step.outside.length <= MOST_NAMED ? so : "there is no room for a letter from anywhere else";
      return `${describeFullWord(say, reason, length)} So ${rest}.`;
    }
    case "supposed": {
      const { claim, links, broken } = reason;
      const start = ifNot(say, claim);
      const end = describeBreak(say, broken);
      if (links.length === 0) return `${start}, ${end}. So ${so}.`;
      return `${start}, ${describeLinks(say, links)}. Then ${end}, so ${so}.`;
    }
    case "by-cases": {
      const several = step.outside.length > 1;
      const start = several
        ? `If ${listOf(step.outside.toSorted().map(say.copy), "or")} were in`
        : ifNot(say, reason.claim);
      const end =
        rows.length === 1
          ? `${words(say, rows)} could not score as it did`
          : rows.length > 0
            ? `these scores could not all be right: ${scores(say, rows)}`
            : "too few letters would be left to fill the word";
      return `${start}, ${end}. So ${several ? "they are out" : so}.`;
    }
  }
}

export function describeLead(say: Phrases, { copies, count }: Lead): string {
  if (copies.length === 2) return `One of ${say.letters(copies)} is in, but not both.`;
  return `Exactly ${spelled(count)} of ${say.letters(copies)} ${count === 1 ? "is" : "are"} in.`;
}
