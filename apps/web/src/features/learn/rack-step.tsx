import { replyTo, STANDARD_RULES, type Turn } from "@jotto/engine/rules";
import { useState, type ReactNode } from "react";
import { useTranslator } from "@/ui/translator";
import { Board } from "../board/board";
import type { Marks } from "../board/marks";
import { Rack, useRack } from "../board/rack";
import { TableTop } from "../board/table-top";
import { inCapitals } from "../board/tiles";
import { Guide, StepButton, useGuideKeys, type Heading, type Onward } from "./guide";

interface Props {
  heading: Heading;
  /** The last has every letter of the secret. */
  turns: readonly Turn[];
  marks: Marks;
  secret: string;
  task: string;
  /** Said after each wrong order. The last is said from then on. */
  hints: readonly string[];
  /** A worked example: its button finds the order. */
  isWorked?: boolean;
  lines?: number;
  /** What follows the right order: a moral and a way on, or an ending of its own. */
  after: { moral: string; onward: Onward } | { ending: ReactNode };
}

/** A step in which the player puts the secret's letters in order. */
export function RackStep({ heading, marks, secret, hints, after, isWorked, ...step }: Props) {
  const t = useTranslator();
  const rack = useRack(marks, [...(step.turns.at(-1)?.word ?? "")]);
  const [typed, setTyped] = useState(0);
  const [tried, setTried] = useState<string[]>([]);
  const last = tried.at(-1);
  const done = last === secret;
  const order = rack.letters.join("");
  function tryOrder() {
    setTried([...tried, isWorked ? secret : order]);
    setTyped(0);
  }
  function place(letter: string) {
    const from = rack.letters.indexOf(letter, typed);
    if (from < 0 || done) return;
    rack.swap(typed, from);
    setTyped(typed + 1);
  }
  const onward = "onward" in after ? after.onward : undefined;
  useGuideKeys(place, () => (done ? onward?.onPress() : tryOrder()));

  const turns = [
    ...step.turns,
    ...(done ? [{ word: secret, ...replyTo(secret, secret, STANDARD_RULES) }] : []),
  ];
  const board = (
    <Board
      label={t("guide.guesses")}
      layout="fill"
      lines={done ? 0 : step.lines}
      {...{ turns, marks }}
      secret={done ? secret : null}
      lookOf={(row) => ({ lit: row === turns.length - 1 })}
    />
  );
  const trying = {
    label: isWorked ? t("guide.showMe") : t("guide.guessWord", { word: inCapitals(order) }),
    onPress: tryOrder,
  };
  const hint =
    last &&
    `${t("guide.notThisWord", { word: inCapitals(last) })} ${hints[tried.length - 1] ?? hints.at(-1)}`;
  return (
    <TableTop {...heading} board={board} turns={turns.length}>
      {done && "ending" in after ? (
        after.ending
      ) : (
        <>
          <Guide task={done ? null : step.task} answer={done && "moral" in after ? after.moral : hint} />
          <div className={done ? "invisible flex" : "flex"}>
            <Rack rack={rack} />
          </div>
          <StepButton done={done} onward={onward ?? trying} meanwhile={trying} />
        </>
      )}
    </TableTop>
  );
}
