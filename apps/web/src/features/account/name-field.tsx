import { Field } from "@/ui/fields";

/** For a guest, or for anyone who joins a room. It is never filled in from the last person to use the device. */
export function NameField(props: { hint?: string; defaultValue?: string; maxLength?: number }) {
  return <Field label="Your name" name="name" required maxLength={24} autoComplete="off" {...props} />;
}
