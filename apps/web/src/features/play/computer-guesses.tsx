import { lettering } from "@jotto/engine/rules";
import { useIsMutating } from "@tanstack/react-query";
import { Ellipsis } from "lucide-react";
import { plural } from "@/ui/plural";
import { capital, directionOf } from "../board/tiles";
import { Board, Letter, Line } from "../board/board";
import { AnswerGuess, ScoreGuess } from "./answer-guess";
import { ChangeReply } from "./change-reply";
import { ComputerThinking, useSteps } from "./computer-thinking";
import type { Game } from "./game";
import { GameTable } from "./game-table";

const RULED_LINES = 8;

export default function ComputerGuesses({ game }: { game: Game }) {
  const { turns, currentGuess, reasoning, scoresItself, secret, rules, spelling } = game;
  const thinking = useIsMutating() > 0;
  const correctable = !scoresItself && game.status !== "resigned";

  const steps = useSteps(game);

  function lookOf(turn: number) {
    const left = reasoning?.wordsLeftByTurn[turn + 1] ?? 0;
    return {
      lit: steps.proof?.rows.includes(turn),
      caption: turns[turn]?.correct ? undefined : `${plural(left, "word")} left`,
    };
  }

  const board = (
    <Board
      label="The computer’s guesses"
      {...{ turns, spelling, secret }}
      length={rules.length}
      marks={reasoning?.letters}
      lookOf={lookOf}
      wrapScore={(score, turn) =>
        correctable ? <ChangeReply {...{ game, turn }}>{score}</ChangeReply> : score
      }
      lines={currentGuess ? RULED_LINES : 1}
      folded={secret !== null}
    >
      {currentGuess && (
        <Line
          dir={directionOf(currentGuess)}
          score={thinking ? <Ellipsis className="animate-pulse text-faded" /> : "?"}
        >
          <span className="sr-only">{currentGuess}, not yet answered</span>
          {lettering(spelling)
            .tilesOf(currentGuess)
            .map((letter, place) => (
              <Letter key={place} className="border-ink">
                {capital(letter, spelling)}
              </Letter>
            ))}
        </Line>
      )}
    </Board>
  );

  const announcement = `The computer guesses ${currentGuess}. ${plural(game.reasoning?.wordsLeft ?? 0, "word")} left.`;
  return (
    <GameTable game={game} board={board} announcement={currentGuess ? announcement : ""}>
      {reasoning && <ComputerThinking {...{ game, reasoning, steps }} />}
      {currentGuess &&
        (scoresItself ? <ScoreGuess game={game} /> : <AnswerGuess game={game} guess={currentGuess} />)}
    </GameTable>
  );
}
