// A board that fills its screen has one column for as long as its lines fit, and then folds into two.
import { useLayoutEffect, useRef, useState, type RefObject } from "react";
import { flushSync } from "react-dom";
import { allowsMotion } from "@/client/preferences";

/** In pixels, as `board.css` draws them: a line whose tiles are no smaller than two columns’, a letter that can still be tapped, and a score. */
const LEAST = { line: 32, letter: 24, score: 34 };

/** What the server draws for: a small phone. */
const ASSUMED_ROOM = { width: 348, height: 380 };

const placeOf = (line: HTMLElement) => ({
  x: line.offsetLeft + line.offsetWidth / 2,
  y: line.offsetTop + line.offsetHeight / 2,
  size: (line.firstElementChild as HTMLElement).offsetWidth,
});

/** Slides each line from where it was last drawn. */
function slide(lines: HTMLElement[], from: ReturnType<typeof placeOf>[]): void {
  lines.forEach((line, at) => {
    const to = placeOf(line);
    const { x, y, size } = from[at] ?? to;
    if (x === to.x && y === to.y) return;
    const transform = `translate(${x - to.x}px, ${y - to.y}px) scale(${size / to.size})`;
    line.animate({ transform: [transform, "none"] }, { duration: 320, easing: "ease-in-out" });
  });
}

export function useColumns(list: RefObject<HTMLElement | null>, lines: number, letters: number): 1 | 2 {
  const [room, setRoom] = useState(ASSUMED_ROOM);
  const drawn = useRef<ReturnType<typeof placeOf>[]>([]);

  useLayoutEffect(() => {
    const frame = list.current?.closest("[data-board-room]");
    if (!frame) return;
    // At once, so that no frame is painted with the old layout.
    const observer = new ResizeObserver(() =>
      flushSync(() => setRoom({ width: frame.clientWidth, height: frame.clientHeight })),
    );
    observer.observe(frame);
    return () => observer.disconnect();
  }, [list]);

  useLayoutEffect(() => {
    if (room === ASSUMED_ROOM) return;
    const elements = [...(list.current?.children ?? [])] as HTMLElement[];
    if (allowsMotion()) slide(elements, drawn.current);
    drawn.current = elements.map(placeOf);
  }, [list, room, lines]);

  const canFold = room.width / 2 >= letters * LEAST.letter + LEAST.score;
  return canFold && lines > 2 && lines * LEAST.line > room.height ? 2 : 1;
}
