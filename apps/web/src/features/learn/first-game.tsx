"use client";

import { useSearchParams } from "next/navigation";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { inCapitals, WordTiles } from "../board/tiles";
import { keep } from "@/client/device";
import { Board } from "../board/board";
import type { Marks } from "../board/marks";
import { usePageKeys } from "../board/page-keys";
import { Rack, useRack } from "../board/rack";
import { TableTop } from "../board/table-top";
import { Verdict } from "../board/verdict";
import { StartButton } from "../play/start-button";
import { GUIDE_OFFERED } from "./guide-offer";
import { ANAGRAM, LESSONS, scored, SECRET, WARM_UP, type Lesson } from "./lessons";

/** What the lessons before this one have left on the pad. The warm-up leaves nothing. */
function padBefore(step: number) {
  const done = LESSONS.slice(1, step);
  return {
    turns: done.flatMap(({ words }) => words.map((word) => scored(word))),
    marks: Object.fromEntries(done.flatMap(({ wanted }) => Object.entries(wanted))) as Marks,
  };
}

interface TableProps {
  step: number;
  title: string;
  turns: number;
  board: ReactNode;
  children: ReactNode;
}

const Table = ({ step, title, ...parts }: TableProps) => (
  <TableTop
    title="Guided game"
    standing={`Step ${step + 1} of ${LESSONS.length + 1}`}
    subtitle={title}
    {...parts}
  />
);

/** It takes the focus at each step, so that it is read out and a second Enter presses nothing. */
function Guide({ task, answer }: { task: string | null; answer: string | null }) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return (
    <div
      ref={ref}
      tabIndex={-1}
      className="grid min-h-30 content-center gap-1 rounded-md bg-highlight p-3 outline-none md:text-lg"
    >
      {task && <p>{task}</p>}
      <p role="status" className="font-semibold">
        {answer}
      </p>
    </div>
  );
}

/** A letter key, or Enter when no control has the focus. */
function useGuideKeys(onLetter: (letter: string) => void, onEnter: () => void) {
  usePageKeys(({ key, ctrlKey, metaKey, repeat, target }) => {
    if (ctrlKey || metaKey || repeat) return;
    if (/^[a-z]$/i.test(key)) onLetter(key.toLowerCase());
    else if (key === "Enter" && !(target as Element).closest("a, button")) onEnter();
  });
}

function TapLesson({ step, lesson, onDone }: { step: number; lesson: Lesson; onDone: () => void }) {
  const [tapped, setTapped] = useState<Marks>({});
  const [missed, setMissed] = useState(false);
  const shown = lesson === WARM_UP ? WARM_UP.secret : undefined;
  const before = padBefore(step);
  const turns = [...before.turns, ...lesson.words.map((word) => scored(word, shown))];
  const marks = { ...before.marks, ...tapped };
  const rack = useRack(marks);
  const done = Object.keys(lesson.wanted).every((letter) => tapped[letter]);
  function tap(letter: string) {
    const mark = lesson.wanted[letter];
    setMissed(!mark);
    if (mark) setTapped((tapped) => ({ ...tapped, [letter]: mark }));
  }
  useGuideKeys(tap, () => done && onDone());

  const board = (
    <>
      {shown && (
        <div className="grid gap-1 pt-[12cqh] text-center text-faded">
          The secret
          <WordTiles word={shown} />
        </div>
      )}
      <Board
        label="Guesses"
        {...{ turns, marks }}
        layout="fill"
        lines={shown ? 1 : 8}
        onLetter={tap}
        lookOf={(row) => ({ lit: row >= before.turns.length })}
      />
    </>
  );
  return (
    <Table {...{ step, board }} title={lesson.title} turns={turns.length}>
      <Guide task={done ? null : lesson.task} answer={done ? lesson.moral : missed ? lesson.nudge : null} />
      {/* The letters in the rows are pictures to a screen reader. */}
      <div
        role="group"
        aria-label="Letters"
        className="sr-only flex-wrap gap-1 focus-within:not-sr-only focus-within:flex"
      >
        {[...new Set(lesson.words.join(""))].map((letter) => (
          <Button key={letter} small aria-pressed={Boolean(tapped[letter])} onClick={() => tap(letter)}>
            {inCapitals(letter)}
          </Button>
        ))}
      </div>
      {step > 1 && (
        <div className="flex">
          <Rack rack={rack} />
        </div>
      )}
      <p className="text-center text-sm text-faded pointer-coarse:hidden">
        You can also type the letters, and then press Enter.
      </p>
      <Button
        look={done ? "primary" : "plain"}
        className="aria-disabled:text-faded"
        busy={!done}
        onClick={onDone}
      >
        Next
      </Button>
    </Table>
  );
}

function RackLesson() {
  const step = LESSONS.length;
  const before = padBefore(step);
  const rack = useRack(before.marks, [...ANAGRAM]);
  const [typed, setTyped] = useState(0);
  const [tried, setTried] = useState<string | null>(null);
  const solved = tried === SECRET;
  function tryRack() {
    setTried(rack.letters.join(""));
    setTyped(0);
  }
  function place(letter: string) {
    const from = rack.letters.indexOf(letter, typed);
    if (from < 0 || solved) return;
    rack.swap(typed, from);
    setTyped(typed + 1);
  }
  useGuideKeys(place, () => solved || tryRack());

  const turns = [...before.turns, scored(ANAGRAM), ...(solved ? [scored(SECRET)] : [])];
  const board = (
    <Board
      label="Guesses"
      layout="fill"
      lines={solved ? 0 : 8}
      turns={turns}
      marks={before.marks}
      secret={solved ? SECRET : null}
      lookOf={(row) => ({ lit: row === turns.length - 1 })}
    />
  );
  return (
    <Table {...{ step, board }} title="Find the order" turns={turns.length}>
      {solved ? (
        <Verdict
          title={`Solved in ${turns.length}!`}
          detail="That is all there is to Jotto. Now pick your own guesses."
          word={SECRET}
          meaning={null}
          won
          justNow
        >
          <StartButton choice={{ mode: "player-guesses", difficulty: "easy" }}>Play a real game</StartButton>
          <ButtonLink href="/learn">Try a puzzle</ButtonLink>
        </Verdict>
      ) : (
        <>
          <Guide
            task="PEELS scores 5: the right letters, but the wrong word. Tap two letters on your rack to swap them, until they spell the secret."
            answer={tried && `Not ${inCapitals(tried)}. A hint: you do it every night.`}
          />
          <div className="flex">
            <Rack rack={rack} />
          </div>
          <Button look="primary" onClick={tryRack}>
            Guess {inCapitals(rack.letters.join(""))}
          </Button>
        </>
      )}
    </Table>
  );
}

const stepIn = (search: URLSearchParams) =>
  Math.min(LESSONS.length, Math.max(0, Math.trunc(Number(search.get("step"))) - 1 || 0));

/** The step is in the address, so that Back and a reload keep the place. */
export function FirstGame() {
  const step = stepIn(useSearchParams());
  useEffect(() => keep(GUIDE_OFFERED, true), []);
  const lesson = LESSONS[step];
  if (!lesson) return <RackLesson />;
  return (
    <TapLesson
      key={step}
      {...{ step, lesson }}
      onDone={() => history.pushState(null, "", `?step=${step + 2}`)}
    />
  );
}
