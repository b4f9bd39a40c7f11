import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Button } from "@/ui/button";
import { CopyButton } from "@/ui/copy-button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { messageOf } from "@/client/failures";
import { useTRPC, type Outputs } from "@/client/trpc";
import { PasswordField } from "./credential-fields";

const DOUBLE_TAP_MS = 700;

interface Props {
  name: string;
  recoveryCode: string;
  onSaved: () => void;
}

/** A code that has just been made. The server keeps only its hash, so it cannot be shown again. */
export function RecoveryCode({ name, recoveryCode, onSaved }: Props) {
  const saved = useMutation(useTRPC().account.noteCodeSaved.mutationOptions({ onSuccess: onSaved }));
  // The second half of a double tap may land here, and would take the code away unread.
  const [justShown, setJustShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setJustShown(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <p>If you forget your password, this code resets it. It is shown only once, so write it down.</p>
      <output
        aria-label="Recovery code"
        className="rounded-md bg-wash py-4 text-center font-mono text-lg font-semibold select-all"
      >
        {recoveryCode}
      </output>
      <CopyButton text={recoveryCode} label="Copy code" />
      <Button
        look="primary"
        busy={saved.isPending || justShown}
        onClick={() => saved.mutate({ shown: { name, recoveryCode } })}
      >
        I have saved it
      </Button>
      <Notice>{messageOf(saved.error)}</Notice>
    </>
  );
}

export function RenewCode({
  name,
  hasPassword,
  hasRecoveryCode,
  recoverySaved,
}: Outputs["account"]["settings"] & { name: string }) {
  const trpc = useTRPC();
  const renew = useMutation(trpc.account.renewRecoveryCode.mutationOptions());
  const saved = useMutation(trpc.account.noteCodeSaved.mutationOptions());
  const standing = recoverySaved ? "You have saved your code." : "You have not said that your code is saved.";
  return (
    <Section title="Recovery code">
      {renew.data ? (
        <RecoveryCode name={name} {...renew.data} onSaved={renew.reset} />
      ) : (
        <Form onSubmit={(field) => renew.mutate({ password: field("password") })}>
          <p role="status">
            {hasRecoveryCode
              ? `${standing} If you make a new one, the old one stops working.`
              : "You have no code yet. It gets you back in if you cannot sign in."}
          </p>
          {hasPassword && <PasswordField label="Your password" />}
          <Button type="submit" look={recoverySaved ? "plain" : "primary"} busy={renew.isPending}>
            Make a new code
          </Button>
          <Notice>{messageOf(renew.error ?? saved.error)}</Notice>
          {hasRecoveryCode && !recoverySaved && (
            <Button busy={saved.isPending} onClick={() => saved.mutate({})}>
              My code is already saved
            </Button>
          )}
        </Form>
      )}
    </Section>
  );
}
