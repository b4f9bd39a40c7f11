import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { ButtonLink } from "@/ui/button";
import { useTRPC } from "@/client/trpc";
import { Verdict } from "../board/verdict";
import { remarkOn, titleOfEnding } from "./ending-wording";
import type { Game } from "./game";
import { GuessTally } from "./guess-tally";
import { KINDS } from "./kinds";
import { ShareButton } from "./share-button";
import { NextGame, StartButton } from "./start-button";
import { StumpRecord } from "./stump-record";
import { describeWord } from "./stump-wording";

const FindTheSlip = lazy(() => import("./find-the-slip"));

function AboutYourWord({ game }: { game: Game }) {
  const { turns, reasoning, spelling, stump } = game;
  const isContest = stump?.excluded !== "random-computer" && stump?.excluded !== "other-rules";
  return (
    <>
      {reasoning && stump?.excluded !== "miscount" && (
        <p className="text-sm leading-4.5 text-balance roomy:text-base roomy:leading-6">
          {describeWord(turns, reasoning.wordsLeftByTurn, spelling)}
        </p>
      )}
      {isContest && <StumpRecord game={game} />}
    </>
  );
}

function NextSteps({ game }: { game: Game }) {
  const { again } = game;
  const { results, Streak, withheld, whyStopped } = KINDS[game.kind];
  const stumped = game.status === "stumped";
  return (
    <>
      <Suspense>
        {stumped && <FindTheSlip game={game} />}
        {Streak && game.status !== "stopped" && <Streak />}
      </Suspense>
      <div className="flex flex-wrap gap-1.5 *:grow max-md:*:gap-1! max-md:*:px-2! max-md:*:text-[15px] *:[[role=alert]]:basis-full">
        {again && (
          <StartButton choice={again} look={stumped ? "plain" : "primary"}>
            Play again
          </StartButton>
        )}
        <NextGame game={game} />
        {results && (
          <ButtonLink look={again ? "plain" : "primary"} href={results.page(game)}>
            {results.label}
          </ButtonLink>
        )}
        {(game.secret ?? !(withheld ?? whyStopped)) && (
          <>
            <ButtonLink href={`/review/${game.id}`}>
              {game.clues.length > 0 ? "Solution" : "Review"}
            </ButtonLink>
            <ShareButton game={game} />
          </>
        )}
      </div>
    </>
  );
}

export default function Ending({ game, justNow }: { game: Game; justNow: boolean }) {
  const { id: gameId, mode, status, secret, turns, clues, spelling } = game;
  const guessed = mode === "player-guesses";
  const isCompared = guessed && secret !== null && turns.length > 0 && clues.length === 0;
  const highlights = useQuery(
    useTRPC().review.highlights.queryOptions({ gameId }, { enabled: isCompared, staleTime: "static" }),
  ).data;
  return (
    <Verdict
      title={titleOfEnding(game)}
      detail={remarkOn(game, highlights)}
      word={secret}
      meaning={guessed ? game.meaning : null}
      won={guessed ? status === "solved" : game.outcome === "won"}
      {...{ spelling, justNow }}
    >
      {isCompared && <GuessTally {...{ game, highlights }} />}
      {!guessed && status === "solved" && <AboutYourWord game={game} />}
      <NextSteps game={game} />
    </Verdict>
  );
}
