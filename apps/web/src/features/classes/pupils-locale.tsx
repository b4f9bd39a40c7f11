import { findLocale, LOCALE_CODES, LOCALES, type Locale } from "@jotto/messages";
import { Select } from "@/ui/fields";
import { useTranslator } from "@/ui/translator";

interface Props {
  /** Null leaves it to each device. */
  value: Locale | null;
  onChange: (locale: Locale | null) => void;
}

export function PupilsLocale({ value, onChange }: Props) {
  const t = useTranslator();
  return (
    <Select
      label={t("class.pupilsReadJottoIn")}
      value={value ?? ""}
      onChange={({ target }) => onChange(findLocale(target.value) ?? null)}
    >
      {LOCALE_CODES.map((code) => (
        <option key={code} value={code} lang={code}>
          {LOCALES[code].name}
        </option>
      ))}
      <option value="">{t("class.eachDevicesLanguage")}</option>
    </Select>
  );
}
