import type { Turn } from "@jotto/engine/rules";
import { useState, type ReactNode } from "react";
import { Button } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { Board } from "../board/board";
import type { Marks } from "../board/marks";
import { Rack, useRack } from "../board/rack";
import { TableTop } from "../board/table-top";
import { inCapitals, WordTiles } from "../board/tiles";
import { Guide, StepButton, useGuideKeys, type Heading, type Onward } from "./guide";

interface Props {
  heading: Heading;
  onward: Onward;
  turns: readonly Turn[];
  /** The rows that the step is about. */
  rows: readonly number[];
  /** Finding those rows is part of the task, so they light up only after a miss. */
  hidesRows?: boolean;
  given: Marks;
  /** The letters to tap, and the mark that each then gets. */
  wanted: Marks;
  /** Marks that the same step proves, and that are made once it is done. */
  besides?: Marks;
  task: string;
  /** Said after a tap on any other letter. */
  nudge: string;
  moral: ReactNode;
  /** A worked example: its button does the tapping. */
  isWorked?: boolean;
  /** A secret that is in view. */
  secret?: string;
  lines?: number;
  hasRack?: boolean;
}

/** A step in which the player taps the letters that the scores settle. */
export function TapStep({ heading, onward, turns, given, wanted, secret, ...step }: Props) {
  const t = useTranslator();
  const [tapped, setTapped] = useState<Marks>({});
  const [miss, setMiss] = useState<"none" | "earlier" | "just now">("none");
  const toGo = Object.keys(wanted).filter((letter) => !tapped[letter]).length;
  const done = toGo === 0;
  const marks = { ...given, ...tapped, ...(done && step.besides) };
  const rack = useRack(marks);
  const showAll = () => setTapped(wanted);
  function tap(letter: string) {
    if (!wanted[letter]) return setMiss("just now");
    setMiss(miss === "none" ? miss : "earlier");
    setTapped((tapped) => ({ ...tapped, [letter]: wanted[letter] }));
  }
  useGuideKeys(tap, () => (done ? onward.onPress() : step.isWorked && showAll()));

  const showsRows = !step.hidesRows || done || miss !== "none";
  const board = (
    <>
      {secret && (
        <div className="grid gap-1 pt-[12cqh] text-center text-faded">
          {t("guide.theSecret")}
          <WordTiles word={secret} />
        </div>
      )}
      <Board
        label={t("guide.guesses")}
        {...{ turns, marks }}
        layout="fill"
        lines={step.lines}
        onLetter={tap}
        lookOf={(row) => ({ lit: showsRows && step.rows.includes(row) })}
      />
    </>
  );
  const soFar = Object.keys(tapped).length > 0 && t("guide.moreToGo", { count: toGo });
  return (
    <TableTop {...heading} board={board} turns={turns.length}>
      <Guide
        task={done ? null : step.task}
        answer={done ? step.moral : miss === "just now" ? step.nudge : soFar}
      />
      {/* The letters in the rows are pictures to a screen reader. */}
      <div
        role="group"
        aria-label={t("guide.letters")}
        className="sr-only flex-wrap gap-1 focus-within:not-sr-only focus-within:flex"
      >
        {[...new Set(turns.map(({ word }) => word).join(""))].map((letter) => (
          <Button key={letter} small aria-pressed={Boolean(marks[letter])} onClick={() => tap(letter)}>
            {inCapitals(letter)}
            {given[letter] && <span className="sr-only">{`, ${t(`pad.mark.${given[letter]}`)}`}</span>}
          </Button>
        ))}
      </div>
      {step.hasRack && (
        <div className="flex">
          <Rack rack={rack} />
        </div>
      )}
      <p className="text-center text-sm text-faded pointer-coarse:hidden">{t("guide.youCanAlsoType")}</p>
      <StepButton
        {...{ done, onward }}
        meanwhile={step.isWorked ? { label: t("guide.showMe"), onPress: showAll } : undefined}
      />
    </TableTop>
  );
}
