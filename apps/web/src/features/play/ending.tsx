import { lazy, Suspense } from "react";
import { ButtonLink } from "@/ui/button";
import { guesses } from "@/ui/plural";
import { Verdict } from "../board/verdict";
import type { Game } from "./game";
import { KINDS } from "./kinds";
import { ShareButton } from "./share-button";
import { NextGame, StartButton } from "./start-button";
import { STATUS_NAMES } from "./vocabulary";

const FindTheSlip = lazy(() => import("./find-the-slip"));

function verdictOf({ kind, status, mode, turns, secret }: Game): { title: string; detail: string } {
  const yours = mode === "player-guesses";
  if (status === "solved") {
    return {
      title: yours ? "You got it!" : "The computer found it",
      detail: `It took ${guesses(turns.length)}.`,
    };
  }
  if (status === "stumped") {
    const detail =
      "No word that it knows fits all your replies. Either one was miscounted, or your word is not in its list.";
    return { title: "The computer is stumped", detail };
  }
  const title = status === "resigned" ? "You gave up" : STATUS_NAMES[status];
  const { withheld, whyStopped } = KINDS[kind];
  return {
    title,
    detail: secret ? "The word was:" : (withheld ?? whyStopped ?? "Your word stays a secret."),
  };
}

function NextSteps({ game }: { game: Game }) {
  const { again } = game;
  const { results, Epilogue, withheld, whyStopped } = KINDS[game.kind];
  const stumped = game.status === "stumped";
  return (
    <>
      <Suspense>
        {stumped && <FindTheSlip game={game} />}
        {Epilogue && game.status !== "stopped" && <Epilogue game={game} />}
      </Suspense>
      <div className="flex flex-wrap gap-2 *:grow *:[[role=alert]]:basis-full">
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
        <div
          hidden={!game.secret && Boolean(withheld ?? whyStopped)}
          className="flex basis-full gap-2 *:grow"
        >
          <ButtonLink href={`/review/${game.id}`}>{game.clues.length > 0 ? "Solution" : "Review"}</ButtonLink>
          <ShareButton game={game} />
        </div>
      </div>
    </>
  );
}

export default function Ending({ game, justNow }: { game: Game; justNow: boolean }) {
  return (
    <Verdict
      {...verdictOf(game)}
      word={game.secret}
      meaning={game.meaning}
      spelling={game.spelling}
      justNow={justNow}
    >
      <NextSteps game={game} />
    </Verdict>
  );
}
