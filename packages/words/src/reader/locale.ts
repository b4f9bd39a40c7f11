import type { Piece } from "./outline";
import type { Doubt } from "./reading";
import { requireChoice } from "./unreadable";

const LOCALES: Omit<Doubt["choices"][number], "sample">[] = [
  { value: "en", labels: [{ code: "usual-case" }] },
  { value: "tr", labels: [{ code: "turkish-case" }] },
];

export function chooseLocale(pieces: Piece[], wanted?: string): { locale: string; doubts: Doubt[] } {
  const entries = pieces.flatMap((piece) =>
    piece.isList ? piece.text.split(/[\s,;]+/, 5000).map((text) => ({ text })) : piece,
  );
  const having = (letters: RegExp) => entries.filter(({ text }) => letters.test(text));
  const turkish = having(/[İıĞğŞş]|I\u0307/).length;
  const foreign = having(/[qwxäßăâţ]|th|ck/i).length;
  // One İstanbul does not make a list Turkish.
  const share = turkish / entries.length;
  const isTurkish = share > 0.12 && turkish > foreign * 2;
  const { value: locale } = requireChoice("locale", wanted ?? (isTurkish ? "tr" : "en"), LOCALES);

  const affected = share > 0.01 && !(isTurkish && turkish >= 20) ? having(/I/).slice(0, 5) : [];
  const sampleIn = (locale: string) =>
    affected.map(({ text }) => text.slice(0, 40).toLocaleLowerCase(locale));
  const choices = LOCALES.map((choice) => ({ ...choice, sample: sampleIn(choice.value) }));
  const doubt = { option: "locale", chosen: locale, choices } as const;
  return { locale, doubts: affected.length > 0 ? [doubt] : [] };
}
