import { LocalTime } from "@/ui/local-time";
import { RowLink } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { describeScore, nameInSentence } from "@/shared/people";
import type { Outputs } from "@/client/trpc";
import type { GameSummary } from "./game";
import { pageOf } from "./kinds";
import { describeSetup, describeStanding, titleOf } from "./vocabulary";

type Opponent = Outputs["history"]["list"]["games"][number]["opponent"];

export function GameRow({ game, opponent }: { game: GameSummary; opponent?: Opponent }) {
  const t = useTranslator();
  const duel =
    opponent &&
    (opponent.isComputer
      ? t("game.duelWithTheComputer")
      : t("game.duelWith", { name: nameInSentence(t, opponent) }));
  const about = [opponent?.score && describeScore(t, opponent.score), describeSetup(t, game)].filter(Boolean);
  return (
    <RowLink
      href={pageOf(game)}
      title={
        <>
          {duel ?? titleOf(t, game)} {game.secret && <span className="font-normal">{game.secret}</span>}
        </>
      }
      note={
        <>
          {about.map((part) => `${part} · `)}
          <LocalTime iso={game.startedAt} />
        </>
      }
      aside={describeStanding(t, game)}
    />
  );
}
