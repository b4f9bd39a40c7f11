/** Words that describe a list and are seldom part of it. */
const anyOf = (words: string) => new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`, "iu");

const WORD = anyOf(`words? wordlist headwords? lemmas? vocab vocabulary wort wörter woerter mots? palabras?
  palavras? parol[ae] woord woorden kelime kelimeler sözcük słowo słowa slovo слово слова λέξη λέξεις מילה מילים كلمة كلمات واژه کلمه 单词 單字 単語 단어 शब्द`);
const WORD_LIKE = anyOf("terms? spellings? answers? solutions? guess guesses entry entries tokens? front");
const FIELD =
  anyOf(`id no nr num number index rank count freq frequency score length letters date day week level
  grade name class teacher source title author text value type pos category topic theme tags? notes? comments? hint clue meaning definitions? back
  description example sentence translation synonyms? difficulty easy medium hard nouns verbs adjectives list
  article artikel gender genus plural animals colou?rs fruits english spanish french german italian turkish russian deutsch español français`);
const PART_OF_SPEECH = anyOf(
  "n v vt vi adj adv prep pron conj noun verb adjective adverb pronoun preposition",
);
const CALENDAR = anyOf(`jan feb mar apr may jun jul aug sept? oct nov dec
  (?:mon|tues|wednes|thurs|fri|satur|sun)day`);

/** The parts of "Spelling word", "word_list" or "commonWords". */
const partsOf = (label: string): string[] =>
  label
    .slice(0, 80)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .match(/\p{L}+/gu) ?? [];

export const isWordLabel = (label: string): boolean => WORD.test(label);

/** How surely a label names the words: "word" beats "Spelling word", which beats "answer". */
export function wordLabelRank(label: string): number {
  if (WORD.test(label)) return 3;
  const parts = partsOf(label);
  if (parts.length > 3) return 0;
  if (WORD.test(parts.at(-1) ?? "")) return 2;
  return parts.some((part) => WORD_LIKE.test(part)) ? 1 : 0;
}

export const isLabel = (text: string): boolean =>
  wordLabelRank(text) > 0 || FIELD.test(text) || /^part.of.speech$/i.test(text);

export const isMeaningLabel = (label: string): boolean =>
  /clue|hint|meaning|definition|description|sentence|translation|example|synonym|antonym/i.test(label);

export const isPartOfSpeech = (text: string): boolean => PART_OF_SPEECH.test(text.replace(/\.$/, ""));

export const isCalendarName = (text: string): boolean => CALENDAR.test(text);

/** "Week 3", "List B": one of a series of lists. */
export const isSeriesLabel = (text: string): boolean =>
  /\b(?:week|unit|list|lesson|grade|year|level|group|set|day|term|chapter|column|woche|semana|semaine) ?(?:#?\d{1,3}|(?<= )[a-z]$)\b/i.test(
    text,
  ) || /^\d{1,2}[ -]letters?\b/i.test(text);

/** Whether a line of several words names the list: "Week 3 Spelling", "My word list". */
export const isTitle = (text: string): boolean =>
  text.length < 80 &&
  !/[,;]/.test(text) &&
  (isSeriesLabel(text) ||
    /\b(?:spelling (?:words|list|test)|(?:word|vocabulary) list|(?:sight|letter|my|vocabulary) words)\b/i.test(
      text,
    ));
