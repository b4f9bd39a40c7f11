import { LocalTime } from "@/ui/local-time";
import { RowLink } from "@/ui/row-link";
import { describeScore, nameInSentence } from "@/shared/people";
import type { Outputs } from "@/client/trpc";
import type { GameSummary } from "./game";
import { pageOf } from "./kinds";
import { describeSetup, describeStanding, titleOf } from "./vocabulary";

type Opponent = Outputs["history"]["list"]["games"][number]["opponent"];

export function GameRow({ game, opponent }: { game: GameSummary; opponent?: Opponent }) {
  const against = opponent && (opponent.isComputer ? "the computer" : nameInSentence(opponent));
  const about = [opponent?.score && describeScore(opponent.score), describeSetup(game)].filter(Boolean);
  return (
    <RowLink
      href={pageOf(game)}
      title={
        <>
          {against ? `Duel with ${against}` : titleOf(game)}{" "}
          {game.secret && <span className="font-normal">{game.secret}</span>}
        </>
      }
      note={
        <>
          {about.map((part) => `${part} · `)}
          <LocalTime iso={game.startedAt} />
        </>
      }
      aside={describeStanding(game)}
    />
  );
}
