import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";

export function NotFound() {
  return (
    <Page
      narrow
      title="Nothing on this page"
      lead="The link may be mistyped or withdrawn. If it leads to a game of yours, sign in to the account that played it."
    >
      <ButtonLink look="primary" href="/">
        Play a game
      </ButtonLink>
    </Page>
  );
}
