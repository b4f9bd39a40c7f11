import { LANGUAGE_CODES, languageOf, type Language } from "@jotto/words/languages";
import { Select } from "@/ui/fields";
import { useTranslator } from "@/ui/translator";
import { languageName } from "./word-list";

export function LanguageOptions() {
  const t = useTranslator();
  return LANGUAGE_CODES.map((code) => (
    <option key={code} value={code}>
      {/* An option starts with a capital, and not every browser lets CSS give it one. */}
      {languageName(t, code).replace(/^./u, (first) => first.toLocaleUpperCase(t.locale))}
    </option>
  ));
}

export function LanguageChoice({
  label,
  value = "en",
  onChange,
}: {
  label?: string;
  value?: Language;
  onChange: (value: Language) => void;
}) {
  const t = useTranslator();
  return (
    <Select
      label={label ?? t("words.words")}
      value={value}
      onChange={({ target }) => onChange(languageOf(target.value))}
    >
      <LanguageOptions />
    </Select>
  );
}

interface Guesses {
  language?: Language;
  englishGuesses?: boolean;
}

/** Which built-in words may be guessed besides a list's own. */
export function GuessesChoice({
  value: { language = "en", englishGuesses },
  onChange,
}: {
  value: Guesses;
  onChange: (value: Guesses) => void;
}) {
  const t = useTranslator();
  return (
    <Select
      label={t("words.alsoAcceptAsAGuess")}
      value={language === "en" && !englishGuesses ? "" : language}
      onChange={({ target: { value } }) =>
        onChange({ language: languageOf(value), englishGuesses: value === "en" })
      }
    >
      <option value="">{t("words.noOtherWord")}</option>
      {LANGUAGE_CODES.map((code) => (
        <option key={code} value={code}>
          {t("words.anyWordIn", { language: languageName(t, code) })}
        </option>
      ))}
    </Select>
  );
}
