import { CornerLeftUp, FlaskConical, Redo2, Shuffle, Undo2, type LucideIcon } from "lucide-react";
import { useState } from "react";
import { capital, inCapitals } from "@/ui/tiles";
import { keepFocus } from "./page-keys";
import type { Pad } from "./use-pad";

interface ToolProps {
  label: string;
  icon: LucideIcon;
  pressed?: boolean;
  /** Left out while there is nothing for the tool to do. */
  onClick?: (() => void) | false;
}

export function Tool({ label, icon: Icon, pressed, onClick }: ToolProps) {
  return (
    <button
      type="button"
      aria-disabled={!onClick}
      aria-pressed={pressed}
      onMouseDown={keepFocus}
      onClick={onClick || undefined}
      className="grid h-10 min-w-9 shrink-0 place-content-center justify-items-center rounded-md px-0.5 text-[11px] leading-3.5 font-medium hover:bg-wash aria-disabled:cursor-default aria-disabled:text-faded aria-disabled:*:opacity-40 aria-pressed:bg-ink aria-pressed:text-paper md:min-w-12"
    >
      <Icon size={18} />
      {label}
    </button>
  );
}

/** The letters marked in. Pressing two of them swaps them. */
function Rack({ pad: { rack, locale, notes } }: { pad: Pad }) {
  const [picked, setPicked] = useState<number | null>(null);
  function pick(at: number) {
    if (picked !== null) rack.swap(picked, at);
    setPicked(picked === null ? at : null);
  }
  return (
    <div
      role="group"
      aria-label="Rack"
      className="flex h-10 min-w-0 grow items-center justify-center gap-px rounded-md border-b-4 border-edge bg-wash px-px"
    >
      {rack.letters.length === 0 && (
        <p className="text-center text-[11px] leading-3 text-faded">Letters you mark in gather here</p>
      )}
      {rack.letters.map((letter, at) => (
        <button
          key={at}
          type="button"
          aria-pressed={picked === at}
          onMouseDown={keepFocus}
          onClick={() => pick(at)}
          className={`h-8 max-w-9 min-w-0 flex-1 rounded-sm border bg-sheet font-serif text-lg font-semibold transition aria-pressed:-translate-y-1.5 ${notes.isSupposed(letter) ? "border-dashed border-supposed text-supposed italic" : "border-in text-in"}`}
        >
          {capital(letter, locale)}
        </button>
      ))}
      <p aria-live="polite" className="sr-only">
        {rack.letters.length > 1 && `Rack: ${inCapitals(rack.letters.join(" "), locale)}`}
      </p>
    </div>
  );
}

export function PadTools({ pad }: { pad: Pad }) {
  const { notes, rack } = pad;
  return (
    <div className="flex items-center">
      <Tool label="Undo" icon={Undo2} onClick={notes.undo} />
      <Tool label="Redo" icon={Redo2} onClick={notes.redo} />
      <Tool label="Suppose" icon={FlaskConical} onClick={!notes.supposed && notes.suppose} />
      <Rack pad={pad} />
      <Tool label="Shuffle" icon={Shuffle} onClick={rack.letters.length > 1 && rack.shuffle} />
      <Tool label="Use" icon={CornerLeftUp} onClick={rack.letters.length > 0 && pad.sendRack} />
    </div>
  );
}
