import type { Lexicon } from "../rules";
import { emptyMask, score, setMask } from "../solver/score";
import type { Table, Words } from "../solver/table";
import { doubtOf, judgeBy, spread, type Outlook, type Probe } from "./review-odds";

/** Many rivals are sifted on a few of the words left, and the finalists are judged on many. */
const SIFTING_JUDGES = 200;
const FINAL_JUDGES = 13_000;
const FINALISTS = 12;
const MOST_RIVALS = 6000;
/** At this skill and above, no other guess is worth a mention. */
const CLOSE_ENOUGH = 85;
/** A smaller chance of winning is no reason to prefer a guess. */
const REAL_CHANCE = 0.05;
/** With more words than this, a person works by letters and not by listing words. */
const TOO_MANY_TO_LIST = 100;

/** The state of a game before a guess. */
export interface Choice {
  readonly lexicon: Lexicon;
  readonly table: Table;
  readonly left: Words;
  readonly isOpener: boolean;
}

interface Option extends Outlook {
  readonly word: string;
  readonly worth: number;
}

export interface Appraisal extends Outlook {
  readonly skill: number;
  /** The doubt that the best guess found would remove. */
  readonly stake: number;
  /** The part of that which this guess gives up. */
  readonly cost: number;
  readonly teachesNothing: boolean;
  readonly better: Option | null;
}

/**
 * The doubt that a guess removes. An opener is also held to how many different letters it tries: EERIE
 * splits the list about as well as GHOST, but its score tells a person less about which letters are in.
 */
function worthOf({ lexicon, table, left, isOpener }: Choice, word: string, { doubt }: Outlook): number {
  const gain = Math.max(0, doubtOf(left.length) - doubt);
  if (!isOpener || lexicon.bank || left.length <= TOO_MANY_TO_LIST) return gain;
  return (gain * (new Set(table.lettersOf(word)).size - 1)) / (lexicon.length - 1);
}

function ranked(choice: Choice, guesses: Words, judges: number) {
  const { lexicon, table, left } = choice;
  const judge = judgeBy(table, left, judges);
  const mask = emptyMask(table);
  return guesses
    .map((index) => {
      const word = lexicon.words[index]!;
      const outlook = judge({ index, mask: setMask(table, mask, index) });
      const { doubt, variance, usual, winChance } = outlook;
      return { index, word, doubt, variance, usual, winChance, worth: worthOf(choice, word, outlook) };
    })
    .sort((a, b) => b.worth - a.worth || b.winChance - a.winChance || a.index - b.index);
}

/** The best of the secrets, which are the words that everyone knows. */
export function bestKnown(choice: Choice, work: number, count: number): Option[] {
  const { left, lexicon } = choice;
  const affordable = Math.min(MOST_RIVALS, Math.ceil(work / Math.min(left.length, SIFTING_JUDGES)));
  const step = Math.max(1, lexicon.secretCount / affordable);
  const probes = Array.from({ length: Math.floor(lexicon.secretCount / step) }, (_, at) =>
    Math.floor(at * step),
  );
  // A word that may win is always a rival, however thinly the rest are sampled.
  const winners = spread(left, SIFTING_JUDGES).filter((word) => word < lexicon.secretCount);
  const best = (guesses: Words, judges: number, count: number) =>
    ranked(choice, guesses, judges)
      .slice(0, count)
      .map(({ index }) => index);
  const finalists = best([...new Set([...winners, ...probes])], SIFTING_JUDGES, FINALISTS);
  return ranked(choice, best(finalists, FINAL_JUDGES, count), Infinity);
}

function isForegone({ table, left }: Choice, { index, mask }: Probe): boolean {
  const code = score(table, mask, left[0]!);
  return left.every((word) => word !== index && score(table, mask, word) === code);
}

/** Whether a reader, who sees whole words and the chance of winning, can tell that the rival is better. */
function looksBetter(rival: Outlook, played: Outlook): boolean {
  const fewer = Math.round(played.usual) - Math.round(rival.usual);
  const likelier = rival.winChance - played.winChance;
  return likelier >= REAL_CHANCE ? fewer >= 0 : fewer > 0 && likelier > -REAL_CHANCE;
}

/** Judges a guess by the words that were left. It never sees the reply, so luck has no part in it. */
export function appraise(choice: Choice, word: string, probe: Probe, work: number): Appraisal {
  const played = judgeBy(choice.table, choice.left, Infinity)(probe);
  const worth = worthOf(choice, word, played);
  const [rival] = bestKnown(choice, work, 1);
  // Where only rare words are left, one of them sets the standard.
  const [first] = ranked(choice, choice.left.slice(0, 1), Infinity);
  const teachesNothing = isForegone(choice, probe);

  const skillBeside = (best: number) => (best > worth ? Math.round((100 * worth) / best) : 100);
  const isBetter = rival && skillBeside(rival.worth) < CLOSE_ENOUGH && looksBetter(rival, played);
  const stake = Math.max(worth, first!.worth, rival?.worth ?? 0);
  return {
    ...played,
    skill: teachesNothing ? 0 : skillBeside(stake),
    stake,
    cost: stake - worth,
    teachesNothing,
    better: isBetter ? rival : null,
  };
}
