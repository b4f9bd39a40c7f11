import { LOCALE_CODES, LOCALES } from "@jotto/messages";

/** Each language is named in itself, for somebody who cannot read this page. */
export function LocaleOptions() {
  return LOCALE_CODES.map((code) => (
    <option key={code} value={code} lang={code}>
      {LOCALES[code].name}
    </option>
  ));
}
