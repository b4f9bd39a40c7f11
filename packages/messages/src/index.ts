// What makes a sentence from a key. It holds no messages, so that a browser can have it.
import type { ReactNode } from "react";
import { createFormatter, createTranslator } from "use-intl/core";
import type { Arguments } from "./generated/arguments";
import { LOCALES } from "./generated/locales";
import type { Messages } from "./mentions";

export { LOCALES, type Messages };

/** A language of the interface. The language of a game's words is another matter. */
export type Locale = keyof typeof LOCALES;

export const LOCALE_CODES = Object.keys(LOCALES) as Locale[];

export const findLocale = (code?: string | null): Locale | undefined =>
  LOCALE_CODES.find((known) => known === code);

export type MessageKey = keyof Arguments<never>;

export type ValuesOf<Key extends MessageKey> = Arguments<never>[Key][0];

/** The library's own types work the same out from each message's text, which takes the compiler many minutes. */
export interface Translator {
  <Key extends MessageKey>(key: Key, ...values: Arguments<never>[Key]): string;
  rich<Key extends MessageKey>(
    key: Key,
    ...values: Arguments<(inside: ReactNode) => ReactNode>[Key]
  ): ReactNode;
  has(key: MessageKey): boolean;
  readonly format: ReturnType<typeof createFormatter>;
  readonly locale: Locale;
  readonly messages: Messages;
}

/** Whatever bundles this must swap `use-intl/format-message` for its `format-only`, since the messages are compiled. */
export function translatorOf(locale: Locale, messages: Messages): Translator {
  // A date is in UTC unless its caller names a zone, so that the server and the browser write the same.
  const config = { locale: LOCALES[locale].formats, timeZone: "UTC" };
  const translate = createTranslator({ ...config, messages: messages as Record<string, string> });
  return Object.assign(translate, { locale, messages, format: createFormatter(config) }) as Translator;
}
