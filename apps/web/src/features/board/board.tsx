import type { Turn } from "@jotto/engine/rules";
import clsx from "clsx";
import { Check } from "lucide-react";
import type { ComponentProps, CSSProperties, ReactNode } from "react";
import { capital, Tile } from "@/ui/tiles";
import type { Marks } from "./marks";

interface LineProps extends ComponentProps<"li"> {
  number: number;
  /** What stands in the right-hand column. */
  score?: ReactNode;
  note?: ReactNode;
}

/** One ruled line of the pad: its number, a word, and its score. */
export function Line({ number, score, note, children, className, ...props }: LineProps) {
  return (
    <li
      className={clsx(
        "grid min-h-11 grid-cols-[2rem_minmax(0,1fr)_3.5rem] border-b sm:min-h-12 @max-3xs/board:grid-cols-[minmax(0,1fr)_2.1rem]",
        className,
      )}
      {...props}
    >
      <span
        aria-hidden
        className="row-span-2 border-r border-accent/50 pt-3.5 text-center text-xs text-faded tabular-nums @max-3xs/board:hidden"
      >
        {number}
      </span>
      <div className="flex items-center justify-center gap-1 px-1.5 py-[3px] @max-3xs/board:gap-0.5 @max-3xs/board:px-0.5">
        {children}
      </div>
      <div className="row-span-2 grid place-items-center border-l font-serif text-2xl font-semibold">
        {score}
      </div>
      {note}
    </li>
  );
}

function Score({ turn }: { turn: Turn }) {
  if (turn.correct) return <Check className="text-accent" strokeWidth={3} />;
  return (
    <span aria-hidden className="text-center leading-none">
      {turn.jots}
      {turn.placed !== undefined && (
        <span className="block font-sans text-[0.65rem] font-medium text-faded">{turn.placed} placed</span>
      )}
    </span>
  );
}

function Remark({ turn, text }: { turn: Turn; text?: string }) {
  return (
    <div className="px-2 pb-1 text-center text-xs text-faded empty:hidden">
      {isAnagram(turn) && (
        <p aria-hidden className="font-semibold text-accent">
          Right letters, wrong word
        </p>
      )}
      {text && <p className="whitespace-pre-line">{text}</p>}
    </div>
  );
}

interface BoardProps {
  label: string;
  turns: readonly Turn[];
  locale?: string;
  marks?: Marks;
  /** Written small beneath each turn. */
  remarks?: readonly string[];
  /** Tapping a letter is a short cut for the scratchpad, which also serves the keyboard. */
  onLetter?: (letter: string) => void;
  /** Replaces the plain score of a turn. */
  wrapScore?: (score: ReactNode, index: number) => ReactNode;
  /** The line being written. */
  children?: ReactNode;
  /** Blank lines are ruled up to this number. */
  lines?: number;
  /** How many lines the children take. */
  written?: number;
}

/** The score pad. Every kind of game draws its turns with this. */
export function Board({
  label,
  turns,
  locale,
  marks,
  remarks,
  onLetter,
  wrapScore = (score) => score,
  children,
  lines = 0,
  written = 1,
}: BoardProps) {
  const used = turns.length + (children ? written : 0);
  return (
    // A narrow board, as in a duel on a phone, drops its line numbers and writes smaller.
    <ol
      aria-label={label}
      className="@container/board"
      style={{ "--letters": turns[0]?.word.length } as CSSProperties}
    >
      {turns.map((turn, index) => (
        <Line
          key={index}
          number={index + 1}
          score={wrapScore(<Score turn={turn} />, index)}
          note={<Remark turn={turn} text={remarks?.[index]} />}
        >
          <span className="sr-only">{describeTurn(turn)}</span>
          {Array.from(turn.word, (letter, place) => (
            <Tile
              key={place}
              aria-hidden
              data-mark={turn.correct ? undefined : marks?.[letter]}
              onClick={onLetter && (() => onLetter(letter))}
              className={clsx(
                "animate-ink",
                onLetter && "cursor-pointer touch-manipulation",
                turn.correct && "border-accent bg-wash",
              )}
            >
              {capital(letter, locale)}
            </Tile>
          ))}
        </Line>
      ))}
      {children}
      {Array.from({ length: lines - used }, (_, blank) => (
        <Line key={blank} aria-hidden number={used + blank + 1} />
      ))}
    </ol>
  );
}

const isAnagram = ({ word, jots, correct }: Turn) => !correct && jots === Array.from(word).length;

/** A turn as a screen reader says it: "fruit, 2 in common". */
export function describeTurn(turn: Turn): string {
  if (turn.correct) return `${turn.word}, correct`;
  const placed = turn.placed === undefined ? "" : `, ${turn.placed} in place`;
  return `${turn.word}, ${turn.jots} in common${placed}${isAnagram(turn) ? ", right letters, wrong word" : ""}`;
}
