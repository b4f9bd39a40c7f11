"use client";

import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Choice } from "@/ui/choice";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { messageOf } from "@/client/failures";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { returnPath, withReturnTo } from "../shell/return-to";
import { NameField, PasswordField } from "./credential-fields";
import { BANNED, CLOSED, enterAfresh, signIn, signInThrough } from "./session";

const GUEST_GAME_OPTIONS = [
  { value: "yes", label: "Mine", note: "add to my account" },
  { value: "no", label: "Not mine", note: "leave behind" },
] as const;

const REFUSALS = new Map<string | null, string>([
  ["banned", BANNED],
  ["closed", CLOSED],
]);

export function SignIn({
  providers,
  me,
}: {
  me: Outputs["account"]["me"];
  providers: Outputs["account"]["providers"];
}) {
  const { guestGames, signedOut } = useFromPage(useTRPC().account.me.queryOptions(), me).data;
  const search = useSearchParams();
  const back = returnPath(search);
  const [keep, setKeep] = useState<"yes" | "no" | null>(null);
  const attempt = useMutation({
    mutationFn: signIn,
    onSuccess: () => enterAfresh(keep === "no" ? "/" : back),
  });
  const outside = useMutation({
    async mutationFn(provider: { id: string; name: string }) {
      if (guestGames > 0 && keep === null) throw new Error("First say whether the guest’s games are yours.");
      await signInThrough(provider, keep === "no" ? "/" : back, keep ?? "no");
    },
  });
  const cameBackRefused =
    search.has("error") &&
    (REFUSALS.get(search.get("error")) ?? "That sign-in did not go through. Please try again.");

  const lead = (
    <>
      {signedOut
        ? "You were signed out on this device. "
        : /^\/(lists|teach)\//.test(back) && "Your own lists and classes are kept in an account. "}
      New here?{" "}
      <Link className="link" href={withReturnTo("/sign-up", back)}>
        Sign up
      </Link>{" "}
      with just a name and a password.
    </>
  );
  return (
    <Page narrow title="Sign in" lead={lead}>
      <Section>
        <Form
          onSubmit={(field) =>
            attempt.mutate({ name: field("name"), password: field("password"), keepGuestGames: keep ?? "no" })
          }
        >
          <NameField />
          <PasswordField />
          {guestGames > 0 && (
            <Choice
              legend={`A guest played ${plural(guestGames, "game")} on this device. Was that you?`}
              options={GUEST_GAME_OPTIONS}
              value={keep}
              onChange={setKeep}
            />
          )}
          <Button type="submit" look="primary" busy={attempt.isPending || attempt.isSuccess}>
            Sign in
          </Button>
          <Notice>{messageOf(attempt.error ?? outside.error) ?? cameBackRefused}</Notice>
        </Form>
        {providers.map(({ id, name }) => (
          <Button key={id} busy={outside.isPending} onClick={() => outside.mutate({ id, name })}>
            {outside.isPending && outside.variables.id === id
              ? `Waiting for ${name}…`
              : `Continue with ${name}`}
          </Button>
        ))}
      </Section>
      <Link className="link justify-self-center py-1" href="/recover">
        Forgot your password?
      </Link>
    </Page>
  );
}
