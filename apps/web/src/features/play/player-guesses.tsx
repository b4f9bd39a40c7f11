import { useMutation } from "@tanstack/react-query";
import { useTRPC } from "../api/trpc";
import { Board } from "../board/board";
import { describeTurn } from "../board/describe-turn";
import { GuessControls } from "../board/guess-controls";
import { GuessLine } from "../board/guess-line";
import { cycleMark } from "../board/marks";
import { useDraft } from "../board/use-draft";
import { useNotes } from "../board/use-notes";
import type { Game } from "./game";
import { GameTable } from "./game-table";
import { useMoveOptions } from "./use-game";
import { guesses } from "./vocabulary";

export function PlayerGuesses({ game }: { game: Game }) {
  const { id: gameId, turns, rules, spelling, alphabet } = game;
  const { locale } = spelling;
  const guess = useMutation(useTRPC().game.guess.mutationOptions(useMoveOptions(gameId)));
  const draft = useDraft(rules.length, spelling, (word) =>
    guess.mutateAsync({ gameId, turn: turns.length, word }),
  );
  const notes = useNotes(gameId, game.marks);
  const playing = game.status === "playing";
  const last = turns.at(-1);

  const board = (
    <Board
      label="Your guesses"
      {...{ turns, locale }}
      marks={notes.marks}
      onLetter={(letter) => cycleMark(notes, letter)}
      lines={playing ? (rules.guessLimit ?? 0) : 1}
    >
      {playing && <GuessLine number={turns.length + 1} length={rules.length} {...{ locale, draft }} />}
    </Board>
  );

  return (
    <GameTable
      game={game}
      board={board}
      announcement={last ? `${describeTurn(last)}, ${guesses(game.guessesLeft ?? 0)} left` : ""}
    >
      <GuessControls
        {...{ alphabet, locale, draft, notes }}
        prompt={last ? "Tap a letter to mark it out, in or maybe." : `Type any ${rules.length}-letter word.`}
      />
    </GameTable>
  );
}
