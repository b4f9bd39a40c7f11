import type { Turn, Spelling } from "@jotto/engine/rules";
import type { ReactNode } from "react";
import { Link } from "@/ui/link";
import { Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { inCapitals } from "../board/tiles";
import { describeSlip, LESSON_NAMES } from "./slips";
import { describeBetter, describeLuck, describeWaste, gradeOf, LUCK_NAMES, type TurnReview } from "./wording";

function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div className="py-2">
      <dt className="text-xs font-semibold tracking-wide text-faded uppercase">{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Known({ turn: { deductions, leads } }: { turn: TurnReview }) {
  const lines = [...deductions, ...leads];
  if (lines.length === 0) return "Nothing new for certain.";
  return (
    <ul className="list-disc pl-4 text-sm marker:text-edge">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

interface Props {
  number: number;
  turn: Turn & TurnReview;
  spelling: Spelling;
  /** A player made the guess. The computer’s own get no marks. */
  graded: boolean;
}

export function TurnCard({ number, turn, spelling, graded }: Props) {
  const { before, after, words, better, luck, correct, slip } = turn;
  return (
    <Section>
      <div aria-live="polite" aria-atomic>
        <h2 className="text-xl">
          Turn {number}: {inCapitals(turn.word, spelling)} {correct ? "was the word" : `scored ${turn.jots}`}
          {!correct && turn.placed !== undefined && `, ${turn.placed} placed`}
        </h2>
        <dl className="mt-1 divide-y">
          <Fact name="Words left">
            {plural(before, "word")} before
            {!correct && `, ${after === 0 ? "none" : after.toLocaleString("en")} after`}
            {words.length > 0 ? `: ${inCapitals(words.join(", "), spelling)}` : "."}
          </Fact>
          {graded && (
            <Fact name="Skill">
              <strong>{gradeOf(turn)}.</strong>{" "}
              {turn.teachesNothing ? describeWaste(turn) : `${turn.skill} out of 100.`}
              {turn.neverHidden &&
                " It fitted every score, though it is not one of the words that get hidden."}
            </Fact>
          )}
          {graded && slip && (
            <Fact name="To work on">
              {describeSlip(slip, turn.word, spelling)}{" "}
              <Link
                className="link"
                href={`/learn/${slip.lesson}`}
              >{`Lesson: ${LESSON_NAMES[slip.lesson]}`}</Link>
            </Fact>
          )}
          {graded && luck && !turn.teachesNothing && before > (correct ? 1 : 2) && (
            <Fact name="Luck">
              <strong>{LUCK_NAMES[luck]}.</strong> {describeLuck(turn, correct)}
            </Fact>
          )}
          {graded && better && (
            <Fact name="A better guess">
              <strong>{inCapitals(better.word, spelling)}</strong> {describeBetter(turn, better)}
            </Fact>
          )}
          {/* Replies that no word fits may contradict each other, and then anything follows. */}
          {after > 0 && (
            <Fact name="What could be worked out">
              <Known turn={turn} />
            </Fact>
          )}
        </dl>
      </div>
    </Section>
  );
}
