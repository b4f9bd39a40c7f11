"use client";

import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { useHydrated } from "@/ui/use-hydrated";
import { classLeftLately } from "@/client/class-link";
import { UnlessSignedOut } from "./signed-out";

const ANY_REASON =
  "The link may be mistyped or withdrawn. If it leads to a game of yours, sign in to the account that played it.";

export function NotFound({ reason }: { reason?: string }) {
  const classPath =
    useHydrated() && !reason && /^\/(play|review)\//.test(location.pathname) && classLeftLately();
  return (
    <UnlessSignedOut>
      {classPath ? (
        <Page narrow title="This game is not here any more" lead="Go back to your class, and tap your name.">
          <ButtonLink look="primary" href={classPath}>
            Back to my class
          </ButtonLink>
        </Page>
      ) : (
        <Page narrow title="Nothing on this page" lead={reason ?? ANY_REASON}>
          <ButtonLink look="primary" href="/">
            Play a game
          </ButtonLink>
        </Page>
      )}
    </UnlessSignedOut>
  );
}
