import type { Turn } from "@jotto/engine/rules";
import type { ReactNode } from "react";
import { Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { capital } from "@/ui/tiles";
import { about, describeLuck, describeWaste, gradeOf, LUCK_NAMES, type TurnReview } from "./wording";

function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div className="py-2">
      <dt className="text-xs font-semibold tracking-wide text-faded uppercase">{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Known({ turn: { deductions, leads, letters }, locale }: { turn: TurnReview; locale: string }) {
  const marked = (mark: "in" | "out") => {
    const found = Object.keys(letters).filter((letter) => letters[letter] === mark);
    const list = found.sort((a, b) => a.localeCompare(b, locale)).join(", ");
    return list ? [`${mark} so far: ${list}`] : [];
  };
  const lines = [...deductions, ...leads, ...marked("in"), ...marked("out")];
  if (lines.length === 0) return "Nothing for certain yet.";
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
  locale: string;
}

export function TurnCard({ number, turn, locale }: Props) {
  const { before, after, words, better, luck, correct } = turn;
  const inCapitals = (word: string) => Array.from(word, (letter) => capital(letter, locale)).join("");
  return (
    <Section>
      <div aria-live="polite" aria-atomic>
        <h2 className="text-xl">
          Turn {number}: {inCapitals(turn.word)} {correct ? "was the word" : `scored ${turn.jots}`}
          {!correct && turn.placed !== undefined && `, ${turn.placed} placed`}
        </h2>
        <dl className="mt-1 divide-y">
          <Fact name="Words left">
            {plural(before, "word")} before
            {!correct && `, ${after === 0 ? "none" : after.toLocaleString("en")} after`}
            {words.length > 0 ? `: ${words.join(", ")}` : "."}
          </Fact>
          <Fact name="Skill">
            <strong>{gradeOf(turn)}.</strong>{" "}
            {turn.teachesNothing ? describeWaste(turn) : `${turn.skill} out of 100, whatever the reply.`}
          </Fact>
          {luck && !turn.teachesNothing && (
            <Fact name="Luck">
              <strong>{LUCK_NAMES[luck]}.</strong> {describeLuck(turn, correct)}
            </Fact>
          )}
          {better && (
            <Fact name="A better guess">
              <strong>{inCapitals(better.word)}</strong>{" "}
              {before === 1 ? "was the only word left." : `usually leaves ${about(better.usual)}.`}
            </Fact>
          )}
          {/* Replies that no word fits may contradict each other, and then anything follows. */}
          {after > 0 && (
            <Fact name="What could be worked out">
              <Known turn={turn} locale={locale} />
            </Fact>
          )}
        </dl>
      </div>
    </Section>
  );
}
