import { languageOf } from "@jotto/words/languages";
import { useMutation } from "@tanstack/react-query";
import { lazy, Suspense, useEffect, useState, type ReactNode } from "react";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import type { HelpTopic } from "../board/help";
import { TableTop } from "../board/table-top";
import { useMoveOptions, type Game } from "./game";
import { KINDS } from "./kinds";
import { useNeedsEnglishLabel } from "./use-needs-english-label";
import { describeSetup, describeStanding, titleOf } from "./vocabulary";
import { WhoseGame } from "./whose-game";

const loadEnding = () => import("./ending");
const Ending = lazy(loadEnding);
const Clock = lazy(async () => ({ default: (await import("../board/clock")).Clock }));

interface Props {
  game: Game;
  board: ReactNode;
  /** What a screen reader hears after each move. */
  announcement: string;
  tools?: ReactNode;
  help: HelpTopic;
  /** What one mode adds to the ending. */
  inEnding?: ReactNode;
  /** The controls, while the game is in play. */
  children: ReactNode;
}

/** What both modes share: the heading, giving up, and the ending. */
export function GameTable({ game, announcement, children, tools, inEnding, ...parts }: Props) {
  const t = useTranslator();
  const [openedAt] = useState(game.revision);
  const trpc = useTRPC();
  const resign = useMutation(trpc.game.resign.mutationOptions(useMoveOptions(game.id)));
  const playing = game.status === "playing";
  const justNow = game.revision !== openedAt;
  // The first board comes sooner without its ending, which is fetched once the game is under way.
  const isUnderWay = game.turns.length > 0;
  useEffect(() => {
    if (isUnderWay) loadEnding().catch(() => undefined);
  }, [isUnderWay]);
  const { withheld, costOfGivingUp } = KINDS[game.kind];
  const cost =
    game.mode === "player-guesses"
      ? [withheld?.(t) ?? t("play.youWillSeeTheWord"), !game.offline && costOfGivingUp?.(t)]
      : [t("play.computerWillStop")];
  const setup = [describeSetup(t, game), useNeedsEnglishLabel(game) && t("ranked.englishWords")];

  return (
    <TableTop
      banner={<WhoseGame game={game} />}
      back={game.classId ? { href: `/class/${game.classId}`, label: t("play.myClass") } : undefined}
      language={languageOf(game.rules.language)}
      title={titleOf(t, game)}
      standing={describeStanding(t, game)}
      subtitle={setup.filter(Boolean).join(" · ")}
      turns={game.clues.length + game.turns.length}
      givingUp={
        playing && {
          cost: cost.filter(Boolean).join(" "),
          onConfirm: () => resign.mutate({ gameId: game.id }),
        }
      }
      tools={
        <>
          {playing && game.endsAt && (
            <strong className="px-1 font-serif text-xl">
              <Suspense>
                <Clock
                  label={t("play.timeLeft")}
                  endsAt={game.endsAt}
                  queryKey={trpc.game.get.queryKey({ gameId: game.id })}
                />
              </Suspense>
            </strong>
          )}
          {tools}
        </>
      }
      {...parts}
    >
      <p role="status" className="sr-only">
        {announcement}
      </p>
      <Notice>{messageOf(t, resign.error)}</Notice>
      {playing ? (
        children
      ) : (
        <Suspense fallback={<div data-revealing={justNow || undefined} className="h-64" />}>
          <Ending key={game.revision} {...{ game, justNow }}>
            {inEnding}
          </Ending>
        </Suspense>
      )}
    </TableTop>
  );
}
