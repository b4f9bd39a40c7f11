import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon } from "lucide-react";
import { Button } from "@/ui/button";

interface Props {
  at: number;
  count: number;
  onChoose: (at: number) => void;
}

/** It stays in reach while any part of the replay is in view. */
export function Stepper({ at, count, onChoose }: Props) {
  const step = (label: string, Icon: LucideIcon, to: number) => (
    <Button
      aria-label={label}
      className="aria-disabled:text-edge"
      busy={to === at || to < 0 || to >= count}
      onClick={() => onChoose(to)}
    >
      <Icon size={18} />
    </Button>
  );
  return (
    <div
      role="group"
      aria-label="Replay"
      className="sticky bottom-0 -mx-4 flex items-center justify-center gap-1.5 border-t bg-paper py-2"
    >
      {step("First turn", ChevronFirst, 0)}
      {step("Previous turn", ChevronLeft, at - 1)}
      <span className="w-24 text-center text-sm font-semibold tabular-nums">
        Turn {at + 1} of {count}
      </span>
      {step("Next turn", ChevronRight, at + 1)}
      {step("Last turn", ChevronLast, count - 1)}
    </div>
  );
}
