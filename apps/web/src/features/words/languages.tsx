import { LANGUAGE_CODES, languageOf, LANGUAGES, type Language } from "@jotto/words/languages";
import { Select } from "@/ui/fields";

const LANGUAGE_OPTIONS = LANGUAGE_CODES.map((code) => (
  <option key={code} value={code}>
    {LANGUAGES[code].name}
  </option>
));

export function LanguageChoice({
  label = "Language",
  value = "en",
  onChange,
}: {
  label?: string;
  value?: Language;
  onChange: (value: Language) => void;
}) {
  return (
    <Select label={label} value={value} onChange={({ target }) => onChange(languageOf(target.value))}>
      {LANGUAGE_OPTIONS}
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
  return (
    <Select
      label="Also accept as a guess"
      value={language === "en" && !englishGuesses ? "" : language}
      onChange={({ target: { value } }) =>
        onChange({ language: languageOf(value), englishGuesses: value === "en" })
      }
    >
      <option value="">No other word</option>
      {LANGUAGE_CODES.map((code) => (
        <option key={code} value={code}>
          Any {LANGUAGES[code].name} word
        </option>
      ))}
    </Select>
  );
}
