import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { useTRPC } from "../api/trpc";
import { Board, describeTurn } from "../board/board";
import { GuessControls } from "../board/guess-controls";
import { GuessLine } from "../board/guess-line";
import { cycleMark, useNotes } from "../board/marks";
import { keepFocus } from "../board/page-keys";
import { useDraft } from "../board/use-draft";
import { type Game } from "./game";
import { GameTable } from "./game-table";
import { Hint } from "./hint";
import { remarksOf, WhatIsKnown } from "./reasoning";
import { guesses } from "./vocabulary";

export function PlayerGuesses({ game }: { game: Game }) {
  const { id: gameId, turns, rules, spelling, alphabet } = game;
  const { locale } = spelling;
  const trpc = useTRPC();
  const draft = useDraft({ gameId }, game, turns.length);
  const notes = useNotes({ gameId }, game.marks);
  const playing = game.status === "playing";
  const last = turns.at(-1);

  const [assisted, setAssisted] = useState(false);
  const assist = useQuery(
    trpc.game.assist.queryOptions(
      { gameId, turn: turns.length },
      { enabled: assisted, placeholderData: keepPreviousData },
    ),
  );
  const reasoning = assisted ? assist.data : undefined;
  const tools = playing && game.coached && (
    <Button
      look="quiet"
      small
      aria-label="Assist"
      title="Assist"
      aria-pressed={assisted}
      className="aria-pressed:bg-wash aria-pressed:text-accent"
      onMouseDown={keepFocus}
      onClick={() => setAssisted(!assisted)}
    >
      <Lightbulb size={20} />
    </Button>
  );

  const board = (
    <Board
      label="Your guesses"
      {...{ turns, locale }}
      marks={notes.marks}
      remarks={remarksOf(reasoning)}
      onLetter={(letter) => cycleMark(notes, letter)}
      written={draft.sent.length + 1}
      lines={playing ? (rules.guessLimit ?? 0) : 1}
    >
      {playing && <GuessLine number={turns.length + 1} length={rules.length} {...{ locale, draft }} />}
    </Board>
  );

  return (
    <GameTable
      game={game}
      board={board}
      tools={tools}
      announcement={last ? `${describeTurn(last)}, ${guesses(game.guessesLeft ?? 0)} left` : ""}
    >
      {reasoning && (
        <WhatIsKnown reasoning={reasoning}>
          <Hint key={turns.length} gameId={gameId} />
        </WhatIsKnown>
      )}
      <GuessControls
        {...{ alphabet, locale, draft, notes }}
        prompt={
          last ? "Tap a letter to mark it out, in or maybe." : `Type a word of ${rules.length} letters.`
        }
      />
    </GameTable>
  );
}
