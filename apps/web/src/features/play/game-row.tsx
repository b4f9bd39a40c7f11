import { LocalTime } from "@/ui/local-time";
import { RowLink } from "@/ui/row-link";
import type { GameSummary } from "./game";
import { pageOf } from "./kinds";
import { describeSetup, describeStanding, titleOf } from "./vocabulary";

export function GameRow({ game }: { game: GameSummary }) {
  return (
    <RowLink
      href={pageOf(game)}
      title={
        <>
          {titleOf(game)} {game.secret && <span className="font-normal">{game.secret}</span>}
        </>
      }
      note={
        <>
          {describeSetup(game)} · <LocalTime iso={game.startedAt} />
        </>
      }
      aside={describeStanding(game)}
    />
  );
}
