// Which places of a file hold its words. This is the one judgement, whatever the format.
import { entriesIn, isArticle } from "./cell";
import {
  isAttributeLabel,
  isCalendarName,
  isLabel,
  isMeaningLabel,
  isPartOfSpeech,
  isRole,
  isSeriesLabel,
  namesLanguage,
  wordLabelRank,
} from "./labels";
import type { Outline, Place } from "./outline";
import { isWord, sampleOf, shareOf } from "./text";

/** Past this many, headings or keys with a few words under each are a dictionary's entries. */
const MOST_TITLES = 25;

export interface Measured {
  readonly place: Place;
  /** About how many different words it has. */
  readonly count: number;
  /** It is mostly single words, and not the same few again and again. */
  readonly isWords: boolean;
  /** How surely its name says that it is the words. */
  readonly rank: number;
  readonly sample: string[];
}

/** Parts of speech, articles, months and truth values fill columns of their own beside a list. */
const describesWords = (text: string) =>
  text.length < 3 ||
  isPartOfSpeech(text) ||
  isCalendarName(text) ||
  isArticle(text) ||
  /^(?:true|false|yes|null)$/i.test(text);

function measure(place: Place): Measured {
  const pieces = sampleOf(place.pieces);
  const starts = pieces.map(({ text, isList }) => ({ text: text.slice(0, 500), isList }));
  const entries = starts.flatMap(entriesIn);
  const words = entries.filter(isWord);
  // The letters of an index head a glossary's entries, and are none themselves.
  const sample = [...new Set(words)].filter((word) => word.length > 1);
  const lengthOf = (some: { text: string }[]) => some.reduce((sum, { text }) => sum + text.length, 0) || 1;
  const scale = (place.pieces.length / pieces.length) * (lengthOf(pieces) / lengthOf(starts));
  const rank = wordLabelRank(place.name ?? "");
  const repeats =
    new Set(words).size < 0.6 * words.length && (place.beside !== undefined || sample.length <= 12);
  const isAttribute =
    repeats ||
    (place.beside !== undefined &&
      (isAttributeLabel(place.name ?? "") || shareOf(sample, describesWords) > 0.9));
  const isWords = sample.length > 0 && (rank === 3 || (words.length >= entries.length / 2 && !isAttribute));
  return { place, count: sample.length * scale, isWords, rank, sample };
}

const total = (places: Measured[]) => places.reduce((sum, { count }) => sum + count, 0);

/** Whether several columns of words are all lists, and not a word with its translation or hint. */
function isGrid(lists: Measured[], all: Measured[]): boolean {
  if (lists.some(({ place }) => namesLanguage(place.name ?? ""))) return false;
  // "Challenge words" is a list, and "Root word" is not.
  const isListName = ({ place: { name = "" }, rank }: Measured) =>
    rank === 3 || (rank === 2 && /[s\d]$/i.test(name)) || isSeriesLabel(name) || isCalendarName(name);
  if (lists.every(isListName) || lists.every(({ place }) => place.column?.isOwnList)) return true;
  const hasRole = ({ place: { name = "" } }: Measured) => isRole(name) || /^word/i.test(name);
  const isRagged = new Set(lists.map(({ place }) => place.pieces.length)).size > 1;
  const canBeGrid = lists.every(({ place }) => place.column) && !lists.some(hasRole);
  return canBeGrid && lists.length > all.length * 0.7 && (lists.length > 2 || isRagged);
}

const isLatin = ({ sample }: Measured) => shareOf(sample, (word) => /^\p{sc=Latn}/u.test(word)) > 0.5;

/** Of places that share their rows: by name, then by how many words they hold, and then from the left. */
function bestBeside(all: Measured[]): Measured[] {
  const lists = all.filter(({ isWords, place }) => isWords && !isMeaningLabel(place.name ?? ""));
  if (lists.length < 2) return lists;
  // A column in another script translates the first.
  if (isGrid(lists, all)) return lists.filter((one) => isLatin(one) === lists.slice(0, 1).every(isLatin));
  const most = Math.max(...lists.map(({ count }) => count));
  const merit = ({ rank, count }: Measured) => rank * 2 + Number(count > most * 0.6);
  const [best] = lists.toSorted((a, b) => merit(b) - merit(a));
  // A table may go twice across the page.
  return lists.filter((one) => one === best || (one.place.name && one.place.name === best?.place.name));
}

/** The share of a place's pieces that have some of the others' beneath them, before its own next. */
function shareAbove(outline: Outline, place: Place, others: Measured[]): number {
  const beneath = new Set(others.map((other) => other.place));
  let count = 0;
  let isOpen = false;
  for (const piece of outline.pieces) {
    if (piece.place === place) isOpen = true;
    else if (isOpen && beneath.has(piece.place)) {
      count++;
      isOpen = false;
    }
  }
  return count / place.pieces.length;
}

const capitalShare = (words: string[]) => shareOf(words, (word) => /^\p{Lu}/u.test(word));

/** Whether a place that stands above other words only names them. If not, it may be that they only explain it. */
function roleAbove(
  outline: Outline,
  upper: Measured,
  lower: Measured[],
): "titles" | "entries" | "more words" {
  const { place, count, sample } = upper;
  const share = shareAbove(outline, place, lower);
  const leads = share >= 0.5;
  const below = total(lower);
  if (place.above?.as === "line") {
    // A title has several words beneath it, and an entry has its one gloss.
    if (share >= 0.8 && count >= 3 && below < 1.5 * count) return "entries";
    const standsOut = leads || capitalShare(lower.flatMap((one) => one.sample)) < 0.2;
    return count < below && capitalShare(sample) > 0.8 && standsOut ? "titles" : "more words";
  }
  if (lower.some(({ rank }) => rank > 1)) return "titles";
  if (count > MOST_TITLES && below < 8 * count && (leads || count > below)) return "entries";
  const areHeadwords =
    place.above?.as === "heading" && count >= Math.max(3, below) && shareOf(sample, isLabel) < 0.5;
  return areHeadwords ? "entries" : "titles";
}

const depthOf = ({ place }: Measured) => place.above?.depth ?? Infinity;

export interface Choice {
  readonly measured: Measured[];
  readonly taken: Measured[];
  /** Places that are nearly as likely. */
  readonly rivals: Measured[];
}

export function choosePlaces(outline: Outline): Choice {
  const measured = [...outline.places.values()].filter(({ pieces }) => pieces.length > 0).map(measure);
  const inPlay = measured.filter(({ place }) => !place.aside);
  const sets = new Map<unknown, Measured[]>();
  for (const one of inPlay)
    sets.set(one.place.beside ?? one, [...(sets.get(one.place.beside ?? one) ?? []), one]);
  let taken = [...sets.values()].flatMap(bestBeside);
  // Beside words that are called so, names are those of pupils or of lists.
  if (taken.some(({ rank }) => rank > 1))
    taken = taken.filter(({ place }) => !/^(?:name|nombre|(?:pré)?nom|vorname)$/i.test(place.name ?? ""));

  for (const upper of taken.filter(({ place }) => place.above).sort((a, b) => depthOf(b) - depthOf(a))) {
    const lower = taken.filter((one) => depthOf(one) > depthOf(upper));
    const role = lower.length > 0 && roleAbove(outline, upper, lower);
    if (role === "titles") taken = taken.filter((one) => one !== upper);
    if (role === "entries") taken = taken.filter((one) => !lower.includes(one));
  }
  // The list itself may have been put under "Usage".
  const side = measured.find(({ place, isWords }) => isWords && place.aside === "side-section");
  if (side && side.count > total(taken) * (total(taken) < 2 ? 1 : 10)) taken = [side];
  if (taken.length === 0) {
    const lastResorts = measured.filter(({ place, count }) => count > 0 && (!place.aside || place.above));
    taken = lastResorts.sort((a, b) => b.count - a.count).slice(0, 1);
  }
  const isNamed = taken.some(({ rank }) => rank === 3);
  const isRival = (one: Measured) =>
    one.isWords &&
    (!isNamed || one.rank > 1) &&
    !taken.includes(one) &&
    one.count >= Math.max(2, total(taken) / 2);
  return { measured, taken, rivals: inPlay.filter(isRival) };
}
