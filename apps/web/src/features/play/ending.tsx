import { ButtonLink } from "@/ui/button";
import { WordTiles } from "@/ui/tiles";
import { Verdict } from "../board/verdict";
import { NextWord } from "../classes/next-word";
import { ShareButton } from "../review/share-button";
import { FindTheSlip } from "./find-the-slip";
import type { Game } from "./game";
import { StartButton } from "./start-button";
import { guesses } from "./vocabulary";

function verdictOf({ status, mode, turns, secret }: Game): { title: string; detail: string } {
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
  const title = status === "resigned" ? "You gave up" : "Out of guesses";
  return { title, detail: secret ? "The word was:" : "Your word stays a secret." };
}

function sharedPageOf({ kind, dailyNumber, linkId }: Game): string | null {
  if (kind === "daily") return `/daily?number=${dailyNumber}`;
  return kind === "challenge" || kind === "duel" ? `/${kind}/${linkId}` : null;
}

function NextSteps({ game }: { game: Game }) {
  const { again, kind, linkId, alias } = game;
  const results = sharedPageOf(game);
  const stumped = game.status === "stumped";
  return (
    <>
      {game.secret && <WordTiles word={game.secret} locale={game.spelling.locale} />}
      {stumped && <FindTheSlip game={game} />}
      <div className="grid grid-cols-1 gap-2">
        {again && (
          <StartButton choice={again} look={stumped ? "plain" : "primary"}>
            Play again
          </StartButton>
        )}
        {kind === "class" && linkId && alias && <NextWord shareId={linkId} name={alias} />}
        {results && (
          <ButtonLink look="primary" href={results}>
            See how others did
          </ButtonLink>
        )}
        <div className="flex gap-2 *:grow">
          <ButtonLink href={`/review/${game.id}`}>Review</ButtonLink>
          <ShareButton game={game} />
        </div>
      </div>
    </>
  );
}

export function Ending({ game, justNow }: { game: Game; justNow: boolean }) {
  return (
    <Verdict {...verdictOf(game)} justNow={justNow}>
      <NextSteps game={game} />
    </Verdict>
  );
}
