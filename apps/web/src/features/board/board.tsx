"use client";

import { lettering, sharedLetters, type Turn, type Spelling } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import clsx from "clsx";
import { useEffect, useMemo, useRef, useState, type CSSProperties, type ReactNode } from "react";
import { useTranslator } from "@/ui/translator";
import { playFeedback } from "./feedback";
import { BlankLine, Letter, Line } from "./line";
import type { Marks } from "./marks";
import { Score } from "./score";
import { capital, directionOf, staggerStyle } from "./tiles";
import { useColumns } from "./use-columns";

/** With longer words, a phone has no room for two columns, or for captions beside the letters. */
const LONGEST = { inColumns: 5, withCaptionBeside: 6 };

const MOST_UNFOLDED = 6;

const isAnagram = ({ word, jots, correct }: Turn, spelling?: Spelling) =>
  !correct && jots === lettering(spelling).lengthOf(word);

/** A turn as a screen reader says it: "fruit, 2 in common". */
export function describeTurn(t: Translator, turn: Turn, spelling?: Spelling): string {
  const { word, jots, placed, correct } = turn;
  if (correct) return t("board.wordCorrect", { word });
  const anagram = String(isAnagram(turn, spelling));
  return placed === undefined
    ? t("board.wordInCommon", { word, jots, anagram })
    : t("board.wordInCommonAndInPlace", { word, jots, placed, anagram });
}

/** Which letters of a guess made its score. Of two S's with one in the secret, the first does. */
function scoringPlaces(word: string, secret: string, spelling?: Spelling): boolean[] {
  const shared = sharedLetters(word, secret, spelling);
  return lettering(spelling)
    .lettersOf(word)
    .map((letter) => shared[0] === letter && Boolean(shared.shift()));
}

/** Of a letter that is in only once, a word's later copies are out. */
function markAt(letters: string[], place: number, marks: Marks = {}) {
  const letter = letters[place] ?? "";
  return marks[letter] === "once" && letters.indexOf(letter) < place ? "out" : (marks[letter] ?? undefined);
}

interface RowLook {
  caption?: ReactNode;
  lit?: boolean;
  className?: string;
}

interface BoardProps {
  label: string;
  turns: readonly Turn[];
  /** Of the longest word. Needed only while there is no turn to tell it. */
  length?: number;
  spelling?: Spelling;
  marks?: Marks;
  isSupposed?: (letter: string) => boolean;
  /** Once it is known, its letters light up in every row, in place of the marks. */
  secret?: string | null;
  lookOf?: (index: number) => RowLook;
  onLetter?: (letter: string) => void;
  /** Replaces the plain score of a turn. */
  wrapScore?: (score: ReactNode, index: number) => ReactNode;
  /** The lines being written, and how many they are. */
  children?: ReactNode;
  written?: number;
  /** Blank lines are drawn up to this number, as far as there is room. */
  lines?: number;
  /** "fill" takes all the room of a `TableTop`. "folded" has two columns, where the words are short enough. */
  layout?: "fill" | "folded";
}

type TurnLineProps = BoardProps & { turn: Turn; index: number; fresh: boolean };

function TurnLine({ turn, index, fresh, spelling, marks, secret, onLetter, ...props }: TurnLineProps) {
  const t = useTranslator();
  const { lookOf, isSupposed, wrapScore = (score) => score } = props;
  const look = lookOf?.(index) ?? {};
  const { lit, caption = isAnagram(turn, spelling) && t("board.rightLettersWrongWord"), className } = look;
  // Every line is drawn again at every key.
  const spoken = useMemo(() => describeTurn(t, turn, spelling), [t, turn, spelling]);
  const letters = lettering(spelling).lettersOf(turn.word);
  const tiles = lettering(spelling).tilesOf(turn.word);
  const against = turn.correct ? turn.word : secret;
  const scoring = against ? scoringPlaces(turn.word, against, spelling) : null;
  return (
    <Line
      letters={letters.length}
      dir={directionOf(turn.word)}
      data-lit={lit || undefined}
      data-fresh={fresh || undefined}
      data-correct={turn.correct || undefined}
      className={clsx("data-lit:bg-highlight", className)}
      score={wrapScore(<Score {...turn} letters={letters.length} />, index)}
      number={index + 1}
      caption={caption}
    >
      <span className="sr-only">{spoken}</span>
      {letters.map((letter, place) => (
        <Letter
          key={place}
          data-scores={scoring?.[place] || undefined}
          data-misses={scoring?.[place] === false || undefined}
          data-mark={scoring ? undefined : markAt(letters, place, marks)}
          data-supposed={isSupposed?.(letter) || undefined}
          onClick={onLetter && (() => onLetter(letter))}
          style={staggerStyle(place)}
        >
          {capital(tiles[place] ?? letter, spelling)}
        </Letter>
      ))}
    </Line>
  );
}

/** Every kind of game draws its turns with this. */
export function Board(props: BoardProps) {
  const { label, turns, spelling, layout, children, written = 1 } = props;
  const length = props.length ?? Math.max(1, ...turns.map(({ word }) => lettering(spelling).lengthOf(word)));
  const fills = layout === "fill";
  const used = turns.length + (children ? written : 0);
  const lines = Math.max(used, props.lines ?? 0);
  const list = useRef<HTMLOListElement>(null);
  const columnsToFill = useColumns(list, used, length);
  const folds = layout === "folded" && length <= LONGEST.inColumns && lines > MOST_UNFOLDED;
  const fixedColumns = folds ? 2 : 1;
  const columns = fills ? columnsToFill : fixedColumns;
  const rows = columns === 2 ? Math.ceil(lines / 2) : Math.max(1, used);

  const [turnsAtFirst] = useState(turns.length);
  const last = turns.at(-1);
  const newScore = fills && turns.length > turnsAtFirst && !last?.correct ? last?.jots : undefined;
  useEffect(() => {
    if (newScore !== undefined) playFeedback(newScore);
  }, [newScore, turns.length]);

  const blanks = Array.from({ length: lines - used }, (_, blank) => (
    <BlankLine key={blank} letters={Math.min(length, 8)} number={used + blank + 1} />
  ));
  return (
    <div className={clsx("@container flex flex-col", fills && "grow")}>
      <div
        data-fills={fills || undefined}
        data-roomy={(columns === 1 && length <= LONGEST.withCaptionBeside) || undefined}
        className="board flex grow flex-col justify-center"
        style={{ "--letters": length, "--columns": columns, "--rows": rows } as CSSProperties}
      >
        <ol
          ref={list}
          aria-label={label}
          className={clsx("grid grid-flow-col", columns === 2 && "board-fold")}
          style={{ gridTemplate: `repeat(${rows}, auto) / repeat(${columns}, minmax(0, 1fr))` }}
        >
          {turns.map((turn, index) => (
            <TurnLine key={index} {...props} {...{ turn, index }} fresh={fills && index >= turnsAtFirst} />
          ))}
          {children}
          {columns === 2 && blanks}
        </ol>
        {columns === 1 && blanks.length > 0 && (
          <ol aria-hidden className="h-0 grow overflow-clip mask-b-from-[calc(100%-2.5rem)]">
            {blanks}
          </ol>
        )}
      </div>
    </div>
  );
}
