import { useState } from "react";
import { Sheet } from "@/ui/page";
import { Board } from "../board/board";
import type { Review } from "./review";
import { Stepper } from "./stepper";
import { TurnCard } from "./turn-card";
import { describeLeft, summaryOf } from "./wording";
import { WordsLeftChart } from "./words-left-chart";

function Comparison({ review: { game, computer }, locale }: { review: Review; locale: string }) {
  const title = game.strategy === "smart" ? "A second try" : "The smart computer";
  return (
    <Sheet title={title}>
      {computer ? (
        <Board label={title} turns={computer} locale={locale} remarks={computer.map(describeLeft)} />
      ) : (
        <p className="text-faded">The computer never learned your word, so there is no game to compare.</p>
      )}
      {computer && !computer.at(-1)?.correct && <p className="text-faded">It had not found the word yet.</p>}
    </Sheet>
  );
}

/** A reviewed game, one turn at a time. It has at least one. */
export function Replay({ review, locale }: { review: Review; locale: string }) {
  const [at, setAt] = useState(0);
  const turns = review.game.turns.map((turn, index) => ({ ...turn, ...review.turns[index]! }));
  const turn = turns[at]!;
  const title = review.game.mode === "player-guesses" ? "Your game" : "The computer’s game";
  return (
    <>
      <p className="text-pretty sm:text-lg">{summaryOf(review)}</p>
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
        <TurnCard number={at + 1} turn={turn} locale={locale} />
        <WordsLeftChart wordCount={review.wordCount} turns={turns} at={at} onChoose={setAt} />
        <Sheet title={title}>
          <Board
            label={title}
            turns={turns.slice(0, at + 1)}
            lines={turns.length}
            locale={locale}
            marks={turn.letters}
            remarks={turns.map(describeLeft)}
          />
        </Sheet>
        <Comparison review={review} locale={locale} />
      </div>
      <Stepper at={at} count={turns.length} onChoose={setAt} />
    </>
  );
}
