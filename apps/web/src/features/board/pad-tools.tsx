import { CornerLeftUp, FlaskConical, Redo2, Shuffle, Undo2, type LucideIcon } from "lucide-react";
import { keepFocus } from "./page-keys";
import { Rack } from "./rack";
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

export function PadTools({ pad }: { pad: Pad }) {
  const { notes, rack } = pad;
  return (
    <div className="flex items-center">
      <Tool label="Undo" icon={Undo2} onClick={notes.undo} />
      <Tool label="Redo" icon={Redo2} onClick={notes.redo} />
      <Tool label="Suppose" icon={FlaskConical} onClick={!notes.supposed && notes.suppose} />
      <Rack rack={rack} spelling={pad.spelling} isSupposed={notes.isSupposed} />
      <Tool label="Shuffle" icon={Shuffle} onClick={rack.letters.length > 1 && rack.shuffle} />
      <Tool label="Use" icon={CornerLeftUp} onClick={rack.letters.length > 0 && pad.sendRack} />
    </div>
  );
}
