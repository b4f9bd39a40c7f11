import { Field } from "@/ui/fields";
import { useTranslator } from "@/ui/translator";

/** For a guest, or for anyone who joins a room. It is never filled in from the last person to use the device. */
export function NameField(props: { hint?: string; defaultValue?: string; maxLength?: number }) {
  const t = useTranslator();
  return (
    <Field label={t("common.yourName")} name="name" required maxLength={24} autoComplete="off" {...props} />
  );
}
