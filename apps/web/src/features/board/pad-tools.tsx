import { CornerLeftUp, FlaskConical, Redo2, Shuffle, Undo2, type LucideIcon } from "lucide-react";
import { useTranslator } from "@/ui/translator";
import { keepFocus } from "./page-keys";
import { Rack } from "./rack";
import type { Pad } from "./use-pad";

interface ToolProps {
  label: string;
  icon: LucideIcon;
  pressed?: boolean;
  /** While a tool has nothing to do it is out of sight. It keeps its place, so that no other moves. */
  onClick?: (() => void) | false;
}

export function Tool({ label, icon: Icon, pressed, onClick }: ToolProps) {
  return (
    <button
      type="button"
      disabled={!onClick}
      aria-pressed={pressed}
      onMouseDown={keepFocus}
      onClick={onClick || undefined}
      className="grid h-10 min-w-9 shrink-0 place-content-center justify-items-center rounded-md px-0.5 text-[11px] leading-3.5 font-medium hover:bg-wash disabled:invisible aria-pressed:bg-ink aria-pressed:text-paper md:min-w-12"
    >
      <Icon size={18} />
      {label}
    </button>
  );
}

export function PadTools({ pad }: { pad: Pad }) {
  const t = useTranslator();
  const { notes, rack, rows } = pad;
  // A supposition is tried in one row and broken by another.
  const maySuppose = !notes.supposed && rows.filter(({ found, jots }) => found < jots).length > 1;
  return (
    <div className="flex items-center">
      <Tool label={t("pad.suppose")} icon={FlaskConical} onClick={maySuppose && notes.suppose} />
      <Tool label={t("pad.undo")} icon={Undo2} onClick={notes.undo} />
      <Tool label={t("pad.redo")} icon={Redo2} onClick={notes.redo} />
      <Rack rack={rack} spelling={pad.spelling} isSupposed={notes.isSupposed} />
      <Tool label={t("pad.shuffle")} icon={Shuffle} onClick={rack.letters.length > 1 && rack.shuffle} />
      <Tool label={t("pad.use")} icon={CornerLeftUp} onClick={rack.letters.length > 1 && pad.sendRack} />
    </div>
  );
}
