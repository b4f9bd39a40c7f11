import { useState } from "react";
import { Sheet } from "@/ui/page";
import { Board } from "../board/board";
import { Comparison } from "./comparison";
import { Stepper } from "./stepper";
import { TurnCard } from "./turn-card";
import { describeLeft, summaryOf, type Review } from "./wording";
import { WordsLeftChart } from "./words-left-chart";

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
        <Comparison game={review.game} locale={locale} />
      </div>
      <Stepper at={at} count={turns.length} onChoose={setAt} />
    </>
  );
}
