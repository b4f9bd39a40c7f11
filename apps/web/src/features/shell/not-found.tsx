import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { UnlessSignedOut } from "./signed-out";

const ANY_REASON =
  "The link may be mistyped or withdrawn. If it leads to a game of yours, sign in to the account that played it.";

export function NotFound({ reason = ANY_REASON }: { reason?: string }) {
  return (
    <UnlessSignedOut>
      <Page narrow title="Nothing on this page" lead={reason}>
        <ButtonLink look="primary" href="/">
          Play a game
        </ButtonLink>
      </Page>
    </UnlessSignedOut>
  );
}
