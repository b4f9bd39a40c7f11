import { Link } from "@/ui/link";
import { LocalTime } from "@/ui/local-time";
import { Page, Sheet } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import type { Outputs } from "../api/trpc";
import { NewDuel } from "../duel/new-duel";
import { NewChallenge } from "./new-challenge";

export function Friends({ challenges }: { challenges: Outputs["challenge"]["mine"] }) {
  const lead = (
    <>
      Nobody needs an account. To play with a class, share one of{" "}
      <Link className="link" href="/lists">
        your lists
      </Link>
      .
    </>
  );
  return (
    <Page title="Play with friends" lead={lead}>
      <div className="grid grid-cols-1 items-start gap-5 sm:grid-cols-2">
        <NewDuel />
        <NewChallenge />
      </div>
      {challenges.length > 0 && (
        <Sheet title="Your challenges">
          <Rows>
            {challenges.map(({ id, word, createdAt }) => (
              <RowLink
                key={id}
                href={`/challenge/${id}`}
                title={word}
                note={<LocalTime iso={createdAt} />}
                aside="Results"
              />
            ))}
          </Rows>
        </Sheet>
      )}
    </Page>
  );
}
