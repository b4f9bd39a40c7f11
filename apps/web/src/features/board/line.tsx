import clsx from "clsx";
import type { ComponentProps, CSSProperties, ReactNode } from "react";
import { Tile } from "./tiles";

interface LineProps extends ComponentProps<"li"> {
  score?: ReactNode;
  /** A few words, beside or beneath the letters. */
  caption?: ReactNode;
  /** Shown beside the letters, where there is room and no caption. */
  number?: number;
  /** Where the line has more or fewer than the board's. */
  letters?: number;
}

/** One line of the board: a word, and its score. */
export function Line({ score, caption, number, letters, dir, children, className, ...props }: LineProps) {
  return (
    <li
      className={clsx("line", className)}
      style={{ "--letters": letters, "--row": number } as CSSProperties}
      {...props}
    >
      <div dir={dir} className="line-letters">
        {children}
      </div>
      <p data-number={number} aria-hidden={caption ? undefined : true} className="line-caption">
        {caption}
      </p>
      <div className="line-score">{score}</div>
    </li>
  );
}

/** A letter's place on a line. It takes a tap right up to its neighbours. */
export function Letter({ onClick, ...tile }: ComponentProps<typeof Tile>) {
  return (
    <span
      aria-hidden
      onClick={onClick}
      className={clsx("grid w-(--slot) place-content-center", onClick && "cursor-pointer touch-manipulation")}
    >
      <Tile {...tile} />
    </span>
  );
}

export function BlankLine({ letters, ...line }: LineProps & { letters: number }) {
  return (
    <Line aria-hidden {...line}>
      {Array.from({ length: letters }, (_, place) => (
        <Letter key={place} data-blank />
      ))}
    </Line>
  );
}
