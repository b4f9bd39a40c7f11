import { LocalTime } from "@/ui/local-time";
import { RowLink } from "@/ui/row-link";
import type { GameSummary } from "./game";
import { describeSetup, describeStanding, titleOf } from "./vocabulary";

export function GameRow({ game }: { game: GameSummary }) {
  return (
    <RowLink
      href={
        game.kind === "duel"
          ? `/duel/${game.linkId}`
          : `/${game.status === "playing" ? "play" : "review"}/${game.id}`
      }
      title={
        <>
          {titleOf(game)} {game.secret && <span className="font-normal text-accent">{game.secret}</span>}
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
