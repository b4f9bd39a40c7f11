import clsx from "clsx";
import { Delete } from "lucide-react";
import type { ComponentProps } from "react";
import { capital } from "@/ui/tiles";
import { keyRowsFor } from "./key-rows";
import type { Marks } from "./marks";
import { keepFocus } from "./page-keys";

/** Whoever can press Tab has a keyboard already, so these keys stay out of its way. */
function Key({ className = "max-w-11 flex-1 bg-sheet", ...props }: ComponentProps<"button">) {
  const look =
    "grid h-11 short:h-8 min-w-6 place-items-center rounded-md border border-b-2 font-semibold select-none active:translate-y-px";
  return (
    <button
      type="button"
      tabIndex={-1}
      onMouseDown={keepFocus}
      className={clsx(look, className)}
      {...props}
    />
  );
}

interface Props {
  alphabet: readonly string[];
  locale: string;
  marks: Marks;
  onLetter: (letter: string) => void;
  onDelete: () => void;
  onEnter: () => void;
}

export function Keyboard({ alphabet, locale, marks, onLetter, onDelete, onEnter }: Props) {
  const rows = keyRowsFor(alphabet);
  return (
    <div
      role="group"
      aria-label="Keyboard"
      className="grid max-h-[38dvh] short:max-h-[55dvh] shrink-0 gap-1 overflow-y-auto"
    >
      {rows.map((row, index) => (
        <div key={index} className="flex justify-center gap-[3px]">
          {index === rows.length - 1 && (
            <Key onClick={onEnter} className="w-13 shrink-0 border-accent bg-accent text-sm text-sheet">
              Enter
            </Key>
          )}
          {row.map((letter) => (
            <Key key={letter} aria-label={letter} data-mark={marks[letter]} onClick={() => onLetter(letter)}>
              {capital(letter, locale)}
            </Key>
          ))}
          {index === rows.length - 1 && (
            <Key aria-label="Delete" onClick={onDelete} className="w-12 shrink-0 bg-sheet">
              <Delete size={20} />
            </Key>
          )}
        </div>
      ))}
    </div>
  );
}
