import { isWord, shareOf, type Entry, type Selection } from "../entry";
import { isCalendarName, isPartOfSpeech, wordLabelRank } from "../labels";

export interface Column extends Selection {
  header: string;
}

const MAX_CHOICES = 30;

export const holdsWords = (entries: Entry[]): boolean => shareOf(entries, ({ text }) => isWord(text)) >= 0.5;

/** Words count once each, so a column of parts of speech, months or categories scores little. */
function scoreOf({ entries }: Column): number {
  const sample = entries.slice(0, 2000).map(({ text }) => text);
  const isPlain = (text: string) =>
    text.length > 2 && !isPartOfSpeech(text) && !/^(?:true|false|yes|null)$/i.test(text);
  const count = new Set(sample.filter((text) => isWord(text) && isPlain(text))).size;
  return shareOf(sample, isCalendarName) > 0.9 ? count / 10 : count;
}

/** The columns that may be the list, the likeliest first: by header, then by content, then from the left. */
export function rankColumns(columns: Column[]): Column[] {
  const scored = columns
    .map((column) => ({ column, score: scoreOf(column) }))
    .filter(({ score }) => score > 0);
  const wordy = scored.filter(
    ({ column }) => holdsWords(column.entries) || wordLabelRank(column.header) === 3,
  );
  const candidates = wordy.length > 0 ? wordy : scored;
  const best = candidates.reduce((most, { score }) => Math.max(most, score), 0);
  return candidates
    .map(({ column, score }) => ({
      column,
      rank: wordLabelRank(column.header) * 2 + Number(score > best * 0.6),
    }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MAX_CHOICES)
    .map(({ column }) => column);
}

/** Whether a column describes the words beside it, and is no list of its own. */
export const isAttribute = (column: Column): boolean =>
  !holdsWords(column.entries) || scoreOf(column) < Math.min(column.entries.length, 2000) * 0.6;
