// Every message in every language, for the server and the terminal.
import { COMPILED } from "./generated/compiled";
import { LOCALE_CODES, translatorOf, type Locale, type Messages, type Translator } from "./index";

export const CATALOGUES = COMPILED as Record<Locale, Messages>;

const TRANSLATORS = Object.fromEntries(
  LOCALE_CODES.map((locale) => [locale, translatorOf(locale, CATALOGUES[locale])]),
) as Record<Locale, Translator>;

export const translatorFor = (locale: Locale): Translator => TRANSLATORS[locale];
