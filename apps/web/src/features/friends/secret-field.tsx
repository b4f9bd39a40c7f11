import { Field } from "@/ui/fields";

export function SecretField({ length }: { length?: number }) {
  return (
    <Field
      label={`Your secret word, ${length} letters`}
      name="word"
      required
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
    />
  );
}
