"use client";

import { useQuery } from "@tanstack/react-query";
import { Button, ButtonLink } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Page, Sheet } from "@/ui/page";
import { WordTiles } from "@/ui/tiles";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { Board } from "../board/board";
import { useGame, type Game } from "../play/game";
import { ShareButton } from "../play/share-button";
import { describeSetup, describeStanding, MODE_NAMES } from "../play/vocabulary";
import { Replay } from "./replay";
import { ONCE_A_VISIT } from "./wording";

function Analysis({ game }: { game: Game }) {
  const options = useTRPC().review.get.queryOptions({ gameId: game.id }, ONCE_A_VISIT);
  const { data, error, refetch } = useQuery(options);
  const { locale } = game.spelling;
  if (data) return <Replay review={data} locale={locale} />;
  return (
    <Sheet title={error ? "The review did not load" : undefined}>
      {error ? (
        <>
          <Notice>{messageOf(error)}</Notice>
          <Button onClick={() => void refetch()}>Try again</Button>
        </>
      ) : (
        <p role="status" className="text-faded">
          Going over the game…
        </p>
      )}
      <Board label="Guesses" turns={game.turns} locale={locale} />
    </Sheet>
  );
}

export function ReviewPage({ initial }: { initial: Game }) {
  const game = useGame(initial);
  if (game.status === "playing") {
    return (
      <Page narrow title="This game is not over" lead="Its review will be here when it is.">
        <ButtonLink look="primary" href={`/play/${game.id}`}>
          Back to the game
        </ButtonLink>
      </Page>
    );
  }
  const lead = [describeStanding(game), MODE_NAMES[game.mode], describeSetup(game)].filter(Boolean);
  return (
    <Page title="Review" lead={<span className="wrap-anywhere">{lead.join(" · ")}</span>}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        {game.secret && (
          <div className="max-w-full">
            <WordTiles word={game.secret} locale={game.spelling.locale} />
          </div>
        )}
        <div className="flex gap-2">
          <ShareButton game={game} />
          <ButtonLink href="/">New game</ButtonLink>
        </div>
      </div>
      {game.status === "stumped" && (
        <ButtonLink look="primary" href={`/play/${game.id}`}>
          Find what went wrong, and play on
        </ButtonLink>
      )}
      {game.turns.length > 0 ? (
        <Analysis game={game} />
      ) : (
        <Sheet title="Nothing to review">
          <p className="text-faded">This game ended before any guess was scored.</p>
        </Sheet>
      )}
    </Page>
  );
}
