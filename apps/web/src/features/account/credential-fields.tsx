import { Field } from "@/ui/fields";

export function NameField({ hint }: { hint?: string }) {
  return (
    <Field
      label="Name"
      name="name"
      required
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      hint={hint}
    />
  );
}

export function PasswordField({ label = "Password" }: { label?: string }) {
  return <Field label={label} name="password" type="password" required autoComplete="current-password" />;
}

export function NewPasswordField({ label = "New password" }: { label?: string }) {
  const hint = "8 to 128 characters. A few unrelated words work well.";
  return (
    <Field
      label={label}
      name="newPassword"
      type="password"
      required
      autoComplete="new-password"
      hint={hint}
    />
  );
}
