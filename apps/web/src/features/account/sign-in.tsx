"use client";

import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Choice } from "@/ui/choice";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Sheet } from "@/ui/page";
import { plural } from "@/ui/plural";
import { messageOf } from "../api/failures";
import { NameField, PasswordField } from "./credential-fields";
import { returnPath, withReturnTo } from "./return-to";
import { enterAfresh, signIn } from "./session";

const GUEST_GAME_OPTIONS = [
  { value: "yes", label: "Mine", note: "add to my account" },
  { value: "no", label: "Not mine", note: "leave behind" },
] as const;

export function SignIn({ guestGames }: { guestGames: number }) {
  const back = returnPath(useSearchParams());
  const [keep, setKeep] = useState<"yes" | "no" | null>(null);
  const attempt = useMutation({
    mutationFn: signIn,
    onSuccess: () => enterAfresh(keep === "no" ? "/" : back),
  });

  const lead = (
    <>
      New here?{" "}
      <Link className="link" href={withReturnTo("/sign-up", back)}>
        Sign up
      </Link>{" "}
      with just a name and a password.
    </>
  );
  return (
    <Page narrow title="Sign in" lead={lead}>
      <Sheet>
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
          <Notice>{messageOf(attempt.error)}</Notice>
          <Button type="submit" look="primary" busy={attempt.isPending || attempt.isSuccess}>
            Sign in
          </Button>
        </Form>
      </Sheet>
      <Link className="link justify-self-center py-1" href="/recover">
        Forgot your password?
      </Link>
    </Page>
  );
}
