// What makes a sentence from a key. It holds no messages, so that a browser can have it.
import { createFormatter, createTranslator } from "use-intl/core";
import type { English } from "./generated/english";
import { LOCALES } from "./generated/locales";
import type { Messages } from "./mentions";

export { LOCALES, type Messages };

/** A language of the interface. The language of a game's words is another matter. */
export type Locale = keyof typeof LOCALES;

export const LOCALE_CODES = Object.keys(LOCALES) as Locale[];

export const findLocale = (code?: string | null): Locale | undefined =>
  LOCALE_CODES.find((known) => known === code);

/** Whatever bundles this must swap `use-intl/format-message` for its `format-only`, since the messages are compiled. */
export function translatorOf(locale: Locale, messages: Messages) {
  // A date is in UTC unless its caller names a zone, so that the server and the browser write the same.
  const config = { locale: LOCALES[locale].formats, timeZone: "UTC" };
  const translate = createTranslator({ ...config, messages: messages as unknown as English });
  return Object.assign(translate, { locale, format: createFormatter(config) });
}

export type Translator = ReturnType<typeof translatorOf>;
