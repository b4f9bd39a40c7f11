import { useState } from "react";
import { ButtonLink } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { WordTiles } from "@/ui/tiles";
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

function NextSteps({ game }: { game: Game }) {
  const { again, dailyNumber } = game;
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
        {dailyNumber !== null && (
          <ButtonLink look="primary" href={`/daily?number=${dailyNumber}`}>
            See how others did
          </ButtonLink>
        )}
        <div className="grid grid-cols-2 gap-2">
          <ButtonLink href={`/review/${game.id}`}>Review</ButtonLink>
          <ShareButton game={game} />
        </div>
      </div>
    </>
  );
}

/** The result stays beside the board. It also opens as a dialog when the game has ended `justNow`. */
export function Ending({ game, justNow }: { game: Game; justNow: boolean }) {
  const [open, setOpen] = useState(justNow);
  const { title, detail } = verdictOf(game);
  return (
    <>
      <div hidden={open} className="grid grid-cols-1 gap-3 p-2 text-center">
        <div>
          <h2 className="text-2xl">{title}</h2>
          <p className="text-faded">{detail}</p>
        </div>
        <NextSteps game={game} />
      </div>
      <Dialog open={open} onClose={() => setOpen(false)} title={title} description={detail}>
        <NextSteps game={game} />
      </Dialog>
    </>
  );
}
