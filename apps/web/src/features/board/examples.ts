import type { Language } from "@jotto/words/languages";

interface Example {
  /** It has `letter` twice. */
  readonly secret: string;
  readonly letter: string;
  /** They share no letter with it, two letters, and `letter`, of which the last has three. */
  readonly guesses: readonly [none: string, two: string, thrice: string];
}

/** The words that the rules are taught with. */
export const EXAMPLES: Record<Language, Example> = {
  en: { secret: "glass", letter: "s", guesses: ["fruit", "smile", "sassy"] },
  es: { secret: "playa", letter: "a", guesses: ["tigre", "polvo", "amada"] },
  fr: { secret: "neige", letter: "e", guesses: ["corps", "lapin", "eleve"] },
  de: { secret: "regen", letter: "e", guesses: ["fuchs", "braun", "beere"] },
};

/** The rows of each `WordPicture`. */
export const PICTURES = {
  findAWord: {
    en: ["fruit1", "?????"],
    es: ["tigre1", "?????"],
    fr: ["lapin1", "?????"],
    de: ["fuchs1", "?????"],
  },
  stump: {
    en: ["stamp2", "JUMPY"],
    es: ["plato2", "JAULA"],
    fr: ["route2", "JOYAU"],
    de: ["sturm2", "QUARK"],
  },
  passAndPlay: { en: ["me0", "YOU"], es: ["yo0", "TU"], fr: ["mOI2", "TOI"], de: ["ich0", "DU"] },
  duel: { en: ["duel1", "????"], es: ["dos1", "???"], fr: ["duel1", "????"], de: ["zwei1", "????"] },
  race: { en: ["RACE", "RA__"], es: ["META", "ME__"], fr: ["VITE", "VI__"], de: ["ZIEL", "ZI__"] },
  challenge: { en: ["????", "dare2"], es: ["????", "reto2"], fr: ["????", "defi2"], de: ["???", "mut2"] },
  guidedGame: {
    en: ["SmiLe2", "gLasS"],
    es: ["PoLvo2", "PLaya"],
    fr: ["lapIN2", "NeIge"],
    de: ["bRauN2", "RegeN"],
  },
  analysis: { en: ["pen2", "___"], es: ["mar2", "___"], fr: ["mer2", "___"], de: ["uhr2", "___"] },
  puzzle: { en: ["cat1", "???"], es: ["sol1", "???"], fr: ["lac1", "???"], de: ["hut1", "???"] },
  zero: { en: ["cat0"], es: ["sol0"], fr: ["lac0"], de: ["hut0"] },
  compare: { en: ["cat1", "Hat2"], es: ["sol1", "Col2"], fr: ["lac1", "Sac2"], de: ["hut1", "Mut2"] },
  suppose: { en: ["cat1", "?ot2"], es: ["sol1", "?al2"], fr: ["lac1", "?ec2"], de: ["hut1", "?at2"] },
  restOfRow: { en: ["_AT2"], es: ["_OL2"], fr: ["_AC2"], de: ["_UT2"] },
  wholeWord: { en: ["CAT3", "DOg2"], es: ["SOL3", "MAr2"], fr: ["LAC3", "RIz2"], de: ["HUT3", "EIs2"] },
  twice: { en: ["bEE2"], es: ["OsO2"], fr: ["fEE2"], de: ["sEE2"] },
  anagram: { en: ["act3", "CAT"], es: ["los3", "SOL"], fr: ["ami3", "MAI"], de: ["rot3", "TOR"] },
  oneNewLetter: { en: ["cat0", "cOt1"], es: ["sol0", "sAl1"], fr: ["sac0", "sEc1"], de: ["hut0", "hAt1"] },
  history: { en: ["WOke2", "WORD"], es: ["CAma2", "CASO"], fr: ["MOde2", "MOTS"], de: ["WOhl2", "WORT"] },
  lists: { en: ["my__", "list"], es: ["mi___", "lista"], fr: ["ma___", "liste"], de: ["meine", "liste"] },
  settings: { en: ["ON_", "off"], es: ["SI", "no"], fr: ["OUI", "non"], de: ["AN_", "aus"] },
  account: { en: ["YOU"], es: ["TU"], fr: ["TOI"], de: ["DU"] },
  guest: { en: ["you"], es: ["tu"], fr: ["toi"], de: ["du"] },
  friend: { en: ["pal"], es: ["par"], fr: ["ami"], de: ["duo"] },
  later: { en: ["later"], es: ["luego"], fr: ["apres"], de: ["bald"] },
  offline: { en: ["go1", "??"], es: ["ya1", "??"], fr: ["va1", "??"], de: ["los1", "???"] },
} satisfies Record<string, Record<Language, string[]>>;

export type PictureName = keyof typeof PICTURES;
