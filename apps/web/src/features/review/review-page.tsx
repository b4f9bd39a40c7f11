"use client";

import { useQuery } from "@tanstack/react-query";
import { Suspense } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { inCapitals } from "../board/tiles";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { isOnDevice } from "@/shared/device-game";
import { useGame, type Game } from "../play/game";
import GameGone from "../play/game-gone";
import { KINDS } from "../play/kinds";
import { ShareButton } from "../play/share-button";
import { describeSetup, describeStanding, titleOf } from "../play/vocabulary";
import { WhoseGame } from "../play/whose-game";
import { BareGame, ReviewFrame } from "./frame";
import { Replay } from "./replay";
import { ShareReview } from "./share-review";
import { Solution } from "./solution";
import { ONCE_A_VISIT } from "./wording";

function OwnReplay({ game }: { game: Game }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const gameId = game.id;
  const review = useQuery(trpc.review.get.queryOptions({ gameId }, ONCE_A_VISIT));
  // A duel is compared with its other side. A third game, at one of its two words, would pass for that.
  const comparison = useQuery(
    trpc.review.comparison.queryOptions(
      { gameId },
      { ...ONCE_A_VISIT, enabled: review.data?.opponent === null },
    ),
  );
  const { spelling } = game;
  if (!review.data) return <BareGame query={review} {...{ game, spelling }} />;
  return (
    <>
      <Replay
        review={review.data}
        comparison={comparison.data}
        spelling={spelling}
        yours={game.mode === "player-guesses"}
        analysis={game.listName === null && { gameId }}
      />
      <Notice>{messageOf(t, comparison.error)}</Notice>
      {comparison.error && <Button onClick={() => void comparison.refetch()}>{t("common.tryAgain")}</Button>}
    </>
  );
}

export function ReviewPage({ initial }: { initial: Game }) {
  const t = useTranslator();
  const { game, gone } = useGame(initial);
  if (gone) return <GameGone game={game} />;
  if (game.status === "playing") {
    return (
      <Page narrow title={t("review.gameIsNotOver")} lead={t("review.willBeHereWhenItIs")}>
        <ButtonLink look="primary" href={`/play/${game.id}`}>
          {t("review.backToTheGame")}
        </ButtonLink>
      </Page>
    );
  }
  const { withheld, results, returnsFromReview, Opponent } = KINDS[game.kind];
  if (withheld && results && !game.secret) {
    return (
      <Page narrow title={t("review.notYet")} lead={`${withheld(t)} ${t("review.soIsTheReview")}`}>
        <ButtonLink look="primary" href={results.page(game)}>
          {results.label(t)}
        </ButtonLink>
      </Page>
    );
  }
  const setup = [describeStanding(t, game), titleOf(t, game), describeSetup(t, game)]
    .filter(Boolean)
    .join(" · ");
  const word = game.secret && inCapitals(game.secret, game.spelling);
  if (game.clues.length > 0)
    return (
      <ReviewFrame title={word ? t("review.solutionOf", { word }) : t("review.solution")} setup={setup}>
        <Solution game={game} />
      </ReviewFrame>
    );
  return (
    <ReviewFrame title={word ? t("review.reviewOf", { word }) : t("common.review")} setup={setup}>
      <WhoseGame game={game} />
      <Suspense>{Opponent && <Opponent game={game} />}</Suspense>
      {game.status === "stumped" && (
        <ButtonLink look="primary" href={`/play/${game.id}`}>
          {t("review.findWhatWentWrong")}
        </ButtonLink>
      )}
      {game.turns.length > 0 ? (
        <OwnReplay game={game} />
      ) : (
        <Section title={t("review.nothingToReview")}>
          <p className="text-faded">{t("review.endedBeforeAnyGuess")}</p>
        </Section>
      )}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {returnsFromReview && results ? (
          <ButtonLink look="primary" href={results.page(game)}>
            {results.label(t)}
          </ButtonLink>
        ) : (
          <ButtonLink look="primary" href={game.classId ? `/class/${game.classId}` : "/"}>
            {t(game.classId ? "review.backToMyClass" : "review.newGame")}
          </ButtonLink>
        )}
        <ShareButton game={game} />
        {game.turns.length > 0 && !isOnDevice(game.id) && <ShareReview game={game} />}
      </div>
    </ReviewFrame>
  );
}
