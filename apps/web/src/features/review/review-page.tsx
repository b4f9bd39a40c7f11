"use client";

import { useQuery } from "@tanstack/react-query";
import { Button, ButtonLink } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { inCapitals } from "@/ui/tiles";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { Board } from "../board/board";
import { useGame, type Game } from "../play/game";
import { ShareButton } from "../play/share-button";
import { describeSetup, describeStanding, titleOf } from "../play/vocabulary";
import { Replay } from "./replay";
import { ONCE_A_VISIT } from "./wording";

function Analysis({ game }: { game: Game }) {
  const options = useTRPC().review.get.queryOptions({ gameId: game.id }, ONCE_A_VISIT);
  const { data, error, refetch } = useQuery(options);
  const { locale } = game.spelling;
  if (data) return <Replay review={data} locale={locale} />;
  return (
    <Section title={error ? "The review did not load" : undefined}>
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
      <Board label="Guesses" folded secret={game.secret} turns={game.turns} locale={locale} />
    </Section>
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
  const setup = [describeStanding(game), titleOf(game), describeSetup(game)].filter(Boolean).join(" · ");
  return (
    <div className="mx-auto grid w-full max-w-4xl grid-cols-1 gap-3 px-4 pb-8 sm:gap-5 sm:pt-8">
      <div>
        <h1 className="text-2xl sm:text-4xl">
          Review{game.secret && `: ${inCapitals(game.secret, game.spelling.locale)}`}
        </h1>
        <p className="text-sm text-faded wrap-anywhere sm:text-lg">{setup}</p>
      </div>
      {game.status === "stumped" && (
        <ButtonLink look="primary" href={`/play/${game.id}`}>
          Find what went wrong, and play on
        </ButtonLink>
      )}
      {game.turns.length > 0 ? (
        <Analysis game={game} />
      ) : (
        <Section title="Nothing to review">
          <p className="text-faded">This game ended before any guess was scored.</p>
        </Section>
      )}
      <div className="flex gap-2 max-sm:*:grow">
        <ButtonLink look="primary" href="/">
          New game
        </ButtonLink>
        <ShareButton game={game} />
      </div>
    </div>
  );
}
