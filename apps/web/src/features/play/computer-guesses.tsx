import { useMutation } from "@tanstack/react-query";
import { Ellipsis } from "lucide-react";
import { Notice } from "@/ui/notice";
import { plural } from "@/ui/plural";
import { WordTiles } from "@/ui/tiles";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { Board, Line } from "../board/board";
import type { Game } from "./game";
import { GameTable } from "./game-table";
import { ReplyPad } from "./reply-pad";
import { useMoveOptions } from "./use-game";

const RULED_LINES = 10;

export function ComputerGuesses({ game }: { game: Game }) {
  const { id: gameId, turns, currentGuess, rules } = game;
  const { locale } = game.spelling;
  const reply = useMutation(useTRPC().game.reply.mutationOptions(useMoveOptions(gameId)));
  const wordsLeft = `${plural(game.wordsLeft ?? 0, "word")} left`;

  const board = (
    <Board label="The computer’s guesses" {...{ turns, locale }} lines={currentGuess ? RULED_LINES : 1}>
      {currentGuess && (
        <Line
          number={turns.length + 1}
          score={
            reply.isPending ? (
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

  return (
    <GameTable
      game={game}
      board={board}
      announcement={currentGuess ? `The computer guesses ${currentGuess}. ${wordsLeft}.` : ""}
    >
      <p className="pt-1 text-center text-sm text-faded">
        {turns.length === 0 && `Think of a ${rules.length}-letter word. `}
        {wordsLeft}
      </p>
      <Notice>{messageOf(reply.error)}</Notice>
      {currentGuess && (
        <ReplyPad
          guess={currentGuess}
          rules={rules}
          busy={reply.isPending}
          onReply={(answer) => reply.mutate({ gameId, turn: turns.length, guess: currentGuess, ...answer })}
        />
      )}
    </GameTable>
  );
}
