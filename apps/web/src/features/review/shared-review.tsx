"use client";

import { useQuery } from "@tanstack/react-query";
import { languageOf } from "@jotto/words/languages";
import { ButtonLink } from "@/ui/button";
import { codeOf, messageOf } from "@/client/failures";
import { useFromPage } from "@/client/freshness";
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
      rival={query.data.comparison}
      spelling={spelling}
      yours={false}
      analysis={game.builtIn && {}}
    />
  );
}

function ScoresOnly({ game: { scores, rules, withheld, dailyNumber } }: { game: SharedGame }) {
  const until =
    dailyNumber === null ? "while others can still play for the word" : "until that day has ended everywhere";
  // A bank's words differ in length, and that could tell which they are.
  const length = rules.bank ? 1 + Math.max(0, ...scores.map(({ jots }) => jots)) : rules.length;
  return (
    <>
      <p>
        {withheld === "in-play"
          ? `The words are hidden ${until}.`
          : "The words are hidden, since one of them may offend."}
      </p>
      <div className="max-w-md">
        <Board
          label="Scores"
          layout="folded"
          turns={scores.map((score) => ({ ...score, word: "•".repeat(length) }))}
        />
      </div>
    </>
  );
}

export function SharedReview({ initial }: { initial: SharedGame }) {
  const { data: game, error } = useFromPage(
    useTRPC().review.sharedGame.queryOptions({ shareId: initial.shareId }),
    initial,
  );
  if (codeOf(error) === "NOT_FOUND") return <NotFound reason={messageOf(error) ?? undefined} />;
  return (
    <ReviewFrame title="A shared game" setup={describeShared(game)}>
      {game.turns.length > 0 ? <SharedReplay game={game} /> : game.withheld && <ScoresOnly game={game} />}
      <ButtonLink
        look="primary"
        className="sm:justify-self-start"
        href={
          game.dailyNumber === null ? "/" : dailyPathOf(languageOf(game.rules.language), game.dailyNumber)
        }
      >
        {game.dailyNumber === null ? "Play a game" : `Play daily word #${game.dailyNumber}`}
      </ButtonLink>
    </ReviewFrame>
  );
}
