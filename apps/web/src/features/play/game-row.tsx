import { LocalTime } from "@/ui/local-time";
import { RowLink } from "@/ui/row-link";
import type { GameSummary } from "./game";
import { describeSetup, describeStanding, MODE_NAMES } from "./vocabulary";

export function GameRow({ game }: { game: GameSummary }) {
  return (
    <RowLink
      href={`/play/${game.id}`}
      title={MODE_NAMES[game.mode]}
      note={
        <>
          {describeSetup(game)} · <LocalTime iso={game.startedAt} />
        </>
      }
      aside={describeStanding(game)}
    />
  );
}
