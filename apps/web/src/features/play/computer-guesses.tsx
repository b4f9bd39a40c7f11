import { useIsMutating } from "@tanstack/react-query";
import { Ellipsis } from "lucide-react";
import { plural } from "@/ui/plural";
import { WordTiles } from "@/ui/tiles";
import { Board, Line } from "../board/board";
import { AnswerGuess, ScoreGuess } from "./answer-guess";
import { ChangeReply } from "./change-reply";
import type { Game } from "./game";
import { GameTable } from "./game-table";
import { remarksOf, WhatIsKnown } from "./reasoning";

const RULED_LINES = 10;

export function ComputerGuesses({ game }: { game: Game }) {
  const { turns, currentGuess, reasoning, scoresItself } = game;
  const { locale } = game.spelling;
  const thinking = useIsMutating() > 0;
  const correctable = !scoresItself && game.status !== "resigned";

  const board = (
    <Board
      label="The computer’s guesses"
      {...{ turns, locale }}
      marks={reasoning?.letters}
      remarks={remarksOf(reasoning)}
      wrapScore={(score, turn) =>
        correctable ? <ChangeReply {...{ game, turn }}>{score}</ChangeReply> : score
      }
      lines={currentGuess ? RULED_LINES : 1}
    >
      {currentGuess && (
        <Line
          number={turns.length + 1}
          score={
            thinking ? (
              <Ellipsis className="animate-pulse text-faded" />
            ) : (
              <span className="text-accent">?</span>
            )
          }
        >
          <WordTiles word={currentGuess} locale={locale} />
        </Line>
      )}
    </Board>
  );

  const announcement = `The computer guesses ${currentGuess}. ${plural(game.wordsLeft ?? 0, "word")} left.`;
  return (
    <GameTable game={game} board={board} announcement={currentGuess ? announcement : ""}>
      {reasoning && <WhatIsKnown reasoning={reasoning} />}
      {currentGuess &&
        (scoresItself ? <ScoreGuess game={game} /> : <AnswerGuess game={game} guess={currentGuess} />)}
    </GameTable>
  );
}
