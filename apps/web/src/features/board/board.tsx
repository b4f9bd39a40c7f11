import { lettering, sharedLetters, type Turn, type Spelling } from "@jotto/engine/rules";
import clsx from "clsx";
import { Check } from "lucide-react";
import type { ComponentProps, CSSProperties, ReactNode } from "react";
import { capital, directionOf, LIT, Tile } from "./tiles";
import type { Marks } from "./marks";

/** With longer words, two columns would leave a letter too small to tap. */
const LONGEST_IN_COLUMNS = 5;

const ANAGRAM = "Right letters, wrong word";

const isAnagram = ({ word, jots, correct }: Turn, spelling?: Spelling) =>
  !correct && jots === lettering(spelling).lengthOf(word);

/** A turn as a screen reader says it: "fruit, 2 in common". */
export function describeTurn(turn: Turn, spelling?: Spelling): string {
  if (turn.correct) return `${turn.word}, correct`;
  const placed = turn.placed === undefined ? "" : `, ${turn.placed} in place`;
  return `${turn.word}, ${turn.jots} in common${placed}${isAnagram(turn, spelling) ? ", right letters, wrong word" : ""}`;
}

interface LineProps extends ComponentProps<"li"> {
  score?: ReactNode;
  /** A few words, tucked beneath the letters. */
  caption?: ReactNode;
  /** Shown in the corner, since two columns could be read across. */
  number?: number;
  letters?: number;
}

/** One ruled line of the pad: a word, and its score. Its letters grow with its width. */
export function Line({ score, caption, number, letters, dir, children, className, ...props }: LineProps) {
  return (
    <li
      className={clsx(
        "@container grid min-h-9.5 grid-cols-[minmax(0,1fr)_2.25rem] border-t border-r border-r-edge",
        className,
      )}
      style={{ "--letters": letters } as CSSProperties}
      {...props}
    >
      <div
        dir={dir}
        className="relative flex justify-center px-0.5 text-[min(1.5rem,(100cqw-2.5rem)/var(--letters)/1.44)]"
      >
        {children}
        <p
          dir="ltr"
          className="pointer-events-none absolute inset-x-0 bottom-0 text-center text-[11px] leading-3 whitespace-nowrap text-faded"
        >
          {caption}
        </p>
        <span
          aria-hidden
          data-number={number}
          className="pointer-events-none absolute bottom-0 left-1 text-[10px] leading-3 text-faded before:content-[attr(data-number)]"
        />
      </div>
      <div className="grid place-items-center font-serif text-xl font-semibold">{score}</div>
    </li>
  );
}

/** A letter's place on a line. The whole height takes a tap, caption and all. */
export function Letter({ onClick, ...tile }: ComponentProps<typeof Tile>) {
  return (
    <span
      aria-hidden
      onClick={onClick}
      className={clsx(
        "grid max-w-[1.6em] min-w-0 flex-1 content-center px-px pt-px pb-3",
        onClick && "cursor-pointer touch-manipulation",
      )}
    >
      <Tile {...tile} />
    </span>
  );
}

function Score({ turn }: { turn: Turn }) {
  if (turn.correct) return <Check className="text-in" strokeWidth={3} />;
  return (
    <span aria-hidden className="text-center leading-none">
      {turn.jots}
      {turn.placed !== undefined && (
        <span className="block font-sans text-[9px] font-medium tracking-tighter">{turn.placed} placed</span>
      )}
    </span>
  );
}

/** Which letters of a guess made its score. Of two S's with one in the secret, the first does. */
function scoringPlaces(word: string, secret: string, spelling?: Spelling): boolean[] {
  const shared = sharedLetters(word, secret, spelling);
  return lettering(spelling)
    .lettersOf(word)
    .map((letter) => shared[0] === letter && Boolean(shared.shift()));
}

/** Of a letter that is in only once, a word's later copies are struck. */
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
  /** Blank lines are ruled up to this number. */
  lines?: number;
  /** Two columns where the words are short enough, so that a whole game is in view. */
  folded?: boolean;
}

/** The score pad. Every kind of game draws its turns with this. */
export function Board({ label, turns, spelling, marks, secret, onLetter, children, ...props }: BoardProps) {
  const { lettersOf, tilesOf, lengthOf } = lettering(spelling);
  const {
    length = Math.max(0, ...turns.map(({ word }) => lengthOf(word))),
    lookOf,
    isSupposed,
    wrapScore = (score) => score,
  } = props;
  const used = turns.length + (children ? (props.written ?? 1) : 0);
  const lines = Math.max(used, props.lines ?? 0);
  const columns = props.folded && length <= LONGEST_IN_COLUMNS && lines > 4 ? 2 : 1;
  const rows = Math.ceil(lines / columns);
  const grid = {
    "--letters": length,
    gridTemplate: `repeat(${rows}, auto) / repeat(${columns}, minmax(0, 1fr))`,
  };

  return (
    <div className="sheet flex grow flex-col overflow-clip">
      <div aria-hidden className="flex text-right text-[11px] leading-4 text-faded *:flex-1 *:pr-1.5">
        {Array.from({ length: columns }, (_, column) => (
          <span key={column}>letters in common ↓</span>
        ))}
      </div>
      <ol aria-label={label} className="-mr-px grid grow grid-flow-col" style={grid}>
        {turns.map((turn, index) => {
          const { lit, caption = isAnagram(turn, spelling) && ANAGRAM, className } = lookOf?.(index) ?? {};
          const letters = lettersOf(turn.word);
          const tiles = tilesOf(turn.word);
          const against = turn.correct ? turn.word : secret;
          const scoring = against ? scoringPlaces(turn.word, against, spelling) : null;
          return (
            <Line
              key={index}
              letters={letters.length}
              dir={directionOf(turn.word)}
              data-lit={lit || undefined}
              className={clsx("animate-ink data-lit:bg-highlight", className)}
              score={wrapScore(<Score turn={turn} />, index)}
              number={caption === ANAGRAM ? undefined : index + 1}
              caption={caption}
            >
              <span className="sr-only">{describeTurn(turn, spelling)}</span>
              {letters.map((letter, place) => (
                <Letter
                  key={place}
                  data-scores={scoring?.[place] || undefined}
                  data-mark={scoring ? undefined : markAt(letters, place, marks)}
                  data-supposed={isSupposed?.(letter) || undefined}
                  onClick={onLetter && (() => onLetter(letter))}
                  className={clsx(scoring?.[place] && LIT)}
                >
                  {capital(tiles[place] ?? letter, spelling)}
                </Letter>
              ))}
            </Line>
          );
        })}
        {children}
        {Array.from({ length: rows * columns - used }, (_, blank) => (
          <Line key={blank} aria-hidden number={used + blank < lines ? used + blank + 1 : undefined} />
        ))}
      </ol>
    </div>
  );
}
