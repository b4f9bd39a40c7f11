import { ArrowDown, ArrowUp } from "lucide-react";
import { use, useEffect, useState } from "react";
import { useTranslator } from "@/ui/translator";
import { allowsMotion } from "@/client/preferences";
import { IsRevealing } from "./verdict";

const MOVING_MS = 1100;

/** How far along a movement is, from 0 to 1. It begins once the ending's card is in view. */
function useMovement(): number {
  const isWaiting = use(IsRevealing);
  const [share, setShare] = useState(() => (allowsMotion() ? 0 : 1));
  useEffect(() => {
    if (isWaiting || !allowsMotion()) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function move() {
      const time = Math.min(1, (performance.now() - start) / MOVING_MS);
      setShare(time * (2 - time));
      if (time < 1) frame = requestAnimationFrame(move);
    });
    return () => cancelAnimationFrame(frame);
  }, [isWaiting]);
  return share;
}

interface Props {
  /** Null for a figure that is new. */
  from: number | null;
  to: number;
  decimals?: number;
  lowerIsBetter?: boolean;
  /** The arrow points up for a gain, as for a rank, and not with the number. */
  climbs?: boolean;
}

/** A figure that runs to its new value, beside how far it has moved. */
export function MovingNumber({ from, to, decimals = 0, lowerIsBetter, climbs }: Props) {
  const t = useTranslator();
  const share = useMovement();
  const change = to - (from ?? to);
  const written = (value: number) =>
    t.format.number(value, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      useGrouping: false,
    });
  const figure = written(to);
  const distance = written(Math.abs(change));
  const isGain = lowerIsBetter ? change < 0 : change > 0;
  const isUp = climbs ? isGain : change > 0;
  const Arrow = isUp ? ArrowUp : ArrowDown;
  const hasMoved = distance !== written(0);
  return (
    <>
      <span className="sr-only">
        {hasMoved ? t(isUp ? "board.figureUp" : "board.figureDown", { figure, distance }) : figure}
      </span>
      <span aria-hidden className="inline-flex items-baseline gap-1">
        <strong className="font-serif text-xl leading-6 font-semibold tabular-nums roomy:text-3xl">
          {written(to - change * (1 - share))}
        </strong>
        {hasMoved && (
          <span className={`font-semibold whitespace-nowrap ${isGain ? "text-in" : "text-faded"}`}>
            <Arrow size={13} strokeWidth={3} className="inline align-[-1px]" />
            {distance}
          </span>
        )}
      </span>
    </>
  );
}
