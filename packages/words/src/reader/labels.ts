/** Words that describe a list and are seldom part of it. */
const anyOf = (words: string) => new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`, "iu");

const WORD =
  anyOf(`words? wordlist headwords? lemmas? vocab vocabulary wort wörter woerter lernwörter vokabeln? vocabulario vocabulaire mots? palabras?
  palavras? parol[ae] woord woorden kelime kelimeler sözcük słowo słowa słówko slovo слово слова λέξη λέξεις מילה מילים كلمة كلمات واژه کلمه 单词 單字 単語 단어 शब्द`);
const WORD_LIKE = anyOf(`terms? spellings? answers? solutions? guess guesses entry entries tokens? front
  singular infiniti(?:ve?|f|vo) begriff términos? termes?`);
const MEANINGS = `clue hint meaning d[eé]finition description sentence translation example synonym antonym
  bedeutung übersetzung beispiel erklärung hinweis significado definición traducción ejemplo sinónimo pista
  signification traduction exemple traduzione tradução vertaling tłumaczenie перевод значение`;
const MEANING = anyOf(`(?:${MEANINGS.split(/\s+/).join("|")})s? def gloss sens`);
const MEANING_WITHIN = new RegExp(MEANINGS.split(/\s+/).join("|"), "iu");
/** What is known of a word, or of who learns it. */
const ATTRIBUTE = anyOf(`category topic theme type pos tags? level difficulty class teacher source author
  students? pupils? (?:first|last).?name surname forename article artikel artículo gender genus género genre
  lesson unit chapter lektion kapitel unidad lección leçon kategorie thema wortart categoría tema nivel catégorie thème niveau ipa pronunciation phonetics?`);
const FORM = anyOf("plural pluriel mehrzahl past.(?:simple|tense|participle) simple.past");
const FIELD = anyOf(`id no nr num number index rank count freq frequency score length letters date day week
  grade name title text value items? notes? comments? back easy medium hard nouns verbs adjectives nomen list
  animals colou?rs fruits`);
/** The sections that any README has, whatever it is about. */
const ABOUT_THE_FILE =
  anyOf(`(?:table.of.)?contents installation install usage instructions contributing contributors
  licen[cs]e credits acknowledge?ments references sources authors? changelog inhalt(?:sverzeichnis)? lizenz
  quellen índice licencia instalación sommaire`);
const PART_OF_SPEECH = anyOf(
  "n v vt vi adj adv prep pron conj noun verb adjective adverb pronoun preposition",
);
const CALENDAR = anyOf(`jan feb mar apr may jun jul aug sept? oct nov dec
  (?:mon|tues|wednes|thurs|fri|satur|sun)day`);

const LANGUAGES = "en de es fr it pt nl pl tr ru uk sv el he ar zh ja ko la".split(" ");
let languageNames: Set<string | undefined> | undefined;

/** In one of our four languages, or in its own. */
function isLanguage(label: string): boolean {
  languageNames ??= new Set(
    LANGUAGES.flatMap((locale, at) => {
      const names = new Intl.DisplayNames(locale, { type: "language" });
      return (at < 4 ? LANGUAGES : [locale, "en"]).map((code) => names.of(code)?.toLowerCase());
    }),
  );
  return languageNames.has(label.toLowerCase());
}

/** The parts of "Spelling word", "word_list" or "commonWords". */
const partsOf = (label: string): string[] =>
  label
    .slice(0, 80)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .match(/\p{L}+/gu) ?? [];

export const namesLanguage = (label: string): boolean => partsOf(label).some(isLanguage);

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
  isRole(text) || isLanguage(text) || FIELD.test(text) || MEANING.test(text) || isAttributeLabel(text);

export const isAttributeLabel = (label: string): boolean =>
  ATTRIBUTE.test(label) || /^part.of.speech$/i.test(label);

/** It names one side of an entry, such as its plural, and so no list of its own. */
export const isRole = (label: string): boolean => wordLabelRank(label) > 0 || FORM.test(label);

export const isAboutTheFile = (heading: string): boolean =>
  /^\P{Ll}/u.test(heading) && ABOUT_THE_FILE.test(partsOf(heading).join(" "));

export const isMeaningLabel = (label: string): boolean => MEANING.test(label) || MEANING_WITHIN.test(label);

export const isRelatedLabel = (label: string): boolean => /^(?:s[yi]n|ant)[oó]n[yi]m\p{L}*:?$/iu.test(label);

export const isPartOfSpeech = (text: string): boolean => PART_OF_SPEECH.test(text.replace(/\.$/, ""));

export const isCalendarName = (text: string): boolean => CALENDAR.test(text);

export const isTableCaption = (text: string): boolean => /^(?:Table|Tabla|Tableau|Tabelle) \d+$/.test(text);

/** "Week 3", "List B": one of a series of lists. */
export const isSeriesLabel = (text: string): boolean =>
  /\b(?:week|unit|list|lesson|grade|year|level|group|set|day|term|chapter|column|woche|lektion|kapitel|liste|semana|unidad|lección|lista|semaine|unité|leçon|chapitre) ?(?:#?\d{1,3}|(?<= )[a-z]$)\b/i.test(
    text,
  ) || /^\d{1,2}[ -]letters?\b|^[a-z]+ group$/i.test(text);

/** Whether a line of several words names the list: "Week 3 Spelling", "My word list". */
export const isTitle = (text: string): boolean =>
  text.length < 80 &&
  !/[,;]/.test(text) &&
  (isSeriesLabel(text) ||
    /\b(?:spelling (?:words|list|test)|(?:word|vocabulary) list|(?:sight|letter|my|vocabulary) words)\b/i.test(
      text,
    ));
