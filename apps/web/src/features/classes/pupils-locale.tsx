import { findLocale, type Locale } from "@jotto/messages";
import { Select } from "@/ui/fields";
import { LocaleOptions } from "@/ui/locale-options";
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
      <LocaleOptions />
      <option value="">{t("class.eachDevicesLanguage")}</option>
    </Select>
  );
}
