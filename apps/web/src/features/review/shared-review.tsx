"use client";

import { useQuery } from "@tanstack/react-query";
import { languageOf } from "@jotto/words/languages";
import { ButtonLink } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { codeOf, messageOf } from "@/client/failures";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC } from "@/client/trpc";
import { dailyPathOf } from "../play/daily-path";
import { Board } from "../board/board";
import { NotFound } from "../shell/not-found";
import { BareGame, ReviewFrame } from "./frame";
import { Replay } from "./replay";
import { describeShared, ONCE_A_VISIT, type SharedGame } from "./wording";

function SharedReplay({ game }: { game: SharedGame }) {
  const { shareId, spelling } = game;
  const query = useQuery(useTRPC().review.shared.queryOptions({ shareId }, ONCE_A_VISIT));
  if (!query.data) return <BareGame {...{ query, game, spelling }} />;
  return (
    <Replay
      review={query.data}
      comparison={query.data.comparison}
      spelling={spelling}
      yours={false}
      analysis={game.builtIn && {}}
    />
  );
}

function ScoresOnly({ game: { scores, rules, withheld, dailyNumber } }: { game: SharedGame }) {
  const t = useTranslator();
  const hiddenInPlay = t(dailyNumber === null ? "review.hiddenWhileOthersPlay" : "review.hiddenUntilDayEnds");
  // A bank's words differ in length, and that could tell which they are.
  const length = rules.bank ? 1 + Math.max(0, ...scores.map(({ jots }) => jots)) : rules.length;
  return (
    <>
      <p>{withheld === "in-play" ? hiddenInPlay : t("review.hiddenSinceOneMayOffend")}</p>
      <div className="max-w-md">
        <Board
          label={t("review.scores")}
          layout="folded"
          turns={scores.map((score) => ({ ...score, word: "•".repeat(length) }))}
        />
      </div>
    </>
  );
}

export function SharedReview({ initial }: { initial: SharedGame }) {
  const t = useTranslator();
  const { data: game, error } = usePreloadedQuery(
    useTRPC().review.sharedGame.queryOptions({ shareId: initial.shareId }),
    initial,
  );
  if (codeOf(error) === "NOT_FOUND") return <NotFound reason={messageOf(t, error) ?? undefined} />;
  return (
    <ReviewFrame title={t("title.aSharedGame")} setup={describeShared(t, game)}>
      {game.turns.length > 0 ? <SharedReplay game={game} /> : game.withheld && <ScoresOnly game={game} />}
      <ButtonLink
        look="primary"
        className="sm:justify-self-start"
        href={
          game.dailyNumber === null ? "/" : dailyPathOf(languageOf(game.rules.language), game.dailyNumber)
        }
      >
        {game.dailyNumber === null
          ? t("review.playAGame")
          : t("review.playDailyWord", { number: game.dailyNumber })}
      </ButtonLink>
    </ReviewFrame>
  );
}
