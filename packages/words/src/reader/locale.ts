import { normalise } from "@jotto/engine/rules";
import type { Entry } from "./entry";
import type { Doubt } from "./reading";
import { unknownOption } from "./unreadable";

const LOCALES = [
  { value: "en", label: "Most languages: I becomes i" },
  { value: "tr", label: "Turkish: I becomes ı, and İ becomes i" },
];

export function chooseLocale(entries: Entry[], wanted?: string): { locale: string; doubts: Doubt[] } {
  const known = LOCALES.map(({ value }) => value);
  if (wanted !== undefined && !known.includes(wanted)) throw unknownOption("locale", wanted, known);

  const having = (letters: RegExp) => entries.filter(({ text, leftOut }) => !leftOut && letters.test(text));
  const turkish = having(/[İıĞğŞş]|I\u0307/).length;
  const foreign = having(/[qwxäßăâţ]|th|ck/i).length;
  // One İstanbul does not make a list Turkish.
  const share = turkish / entries.length;
  const isTurkish = share > 0.12 && turkish > foreign * 2;
  const locale = wanted ?? (isTurkish ? "tr" : "en");

  const affected = share > 0.01 && !(isTurkish && turkish >= 20) ? having(/I/).slice(0, 5) : [];
  if (affected.length === 0) return { locale, doubts: [] };
  const choices = LOCALES.map((choice) => ({
    ...choice,
    sample: affected.map(({ text }) =>
      normalise(text.slice(0, 40), { locale: choice.value, foldAccents: false }),
    ),
  }));
  return {
    locale,
    doubts: [{ option: "locale", question: "Are these words Turkish?", chosen: locale, choices }],
  };
}
