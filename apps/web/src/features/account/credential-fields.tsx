import { Field } from "@/ui/fields";
import { useTranslator } from "@/ui/translator";

export function AccountNameField({ hint }: { hint?: string }) {
  const t = useTranslator();
  return (
    <Field
      label={t("account.name")}
      name="name"
      required
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      hint={hint}
    />
  );
}

export function PasswordField({ label }: { label?: string }) {
  const t = useTranslator();
  return (
    <Field
      label={label ?? t("account.password")}
      name="password"
      type="password"
      required
      autoComplete="current-password"
    />
  );
}

export function NewPasswordField({ label }: { label?: string }) {
  const t = useTranslator();
  return (
    <Field
      label={label ?? t("account.newPassword")}
      name="newPassword"
      type="password"
      required
      autoComplete="new-password"
      hint={t("account.unrelatedWordsWorkWell")}
    />
  );
}
