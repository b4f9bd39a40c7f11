import { Button } from "@/ui/button";
import { CardLink } from "@/ui/card";
import { Page } from "@/ui/page";
import { TilePicture } from "../board/tile-picture";
import { TableCard } from "../table/table-card";
import { loadFromServer, useConnection } from "./use-connection";

const WITH_OTHERS = "Duels, races and challenges need a connection.";
const CLASSES = "Classes need a connection.";

const REASONS = new Map(
  Object.entries({
    play: "This game is kept on the server. Any guesses that you made are safe, and will be sent.",
    daily: "Everybody has the same daily word, so it needs a connection.",
    leaderboard: "Ranked games and the leaderboard need a connection.",
    ...{
      friends: WITH_OTHERS,
      duel: WITH_OTHERS,
      race: WITH_OTHERS,
      join: WITH_OTHERS,
      challenge: WITH_OTHERS,
    },
    ...{ class: CLASSES, teach: CLASSES },
  }),
);

/** `page` is the first part of the address. */
export function NeedsServer({ page }: { page: string }) {
  const isConnected = useConnection();
  const reason = REASONS.get(page) ?? "This page needs a connection.";
  return (
    <Page
      narrow
      title="No connection"
      lead={`${reason} This page will open by itself when you are back online.`}
    >
      <div className="grid grid-cols-1 gap-2">
        <CardLink
          urgent
          href="/offline"
          picture={<TilePicture rows={["go1", "??"]} className="text-[0.7em]" />}
          title="Play offline"
          note="Both games, and puzzles."
          action="Play"
        />
        <TableCard />
      </div>
      {isConnected && <Button onClick={loadFromServer}>Try again</Button>}
    </Page>
  );
}
