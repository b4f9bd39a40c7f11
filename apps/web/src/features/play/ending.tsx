import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { WordTiles } from "@/ui/tiles";
import { FindTheSlip } from "./find-the-slip";
import type { Game } from "./game";
import { useStartGame } from "./use-start-game";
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
  const { start, busy, failure } = useStartGame();
  const { again } = game;
  return (
    <>
      {game.secret && <WordTiles word={game.secret} locale={game.spelling.locale} />}
      {game.status === "stumped" && <FindTheSlip game={game} />}
      <Notice>{failure}</Notice>
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        {again && (
          <Button
            look={game.status === "stumped" ? "plain" : "primary"}
            busy={busy}
            onClick={() => start(again)}
          >
            Play again
          </Button>
        )}
        <ButtonLink href="/">Home</ButtonLink>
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
