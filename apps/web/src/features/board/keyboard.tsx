import clsx from "clsx";
import { Delete, Pencil } from "lucide-react";
import { useRef, type ComponentProps } from "react";
import { Button } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { capital, Glyph } from "./tiles";
import { focusGuessField, keepFocus } from "./page-keys";
import type { Pad } from "./use-pad";

const LONG_PRESS_MS = 400;

/** Whoever can press Tab has a keyboard already, so these keys stay out of its way. */
function Key({ className, ...props }: ComponentProps<"button">) {
  const look =
    "key grid h-[clamp(2.5rem,6.2dvh,3.5rem)] min-w-5.5 place-items-center font-semibold select-none active:translate-y-px short:h-8 cramped:h-8.5";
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

/** A tap types, or marks with the pencil on. A long press always marks. */
function LetterKey({ letter, pad: { notes, spelling, press } }: { letter: string; pad: Pad }) {
  const t = useTranslator();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const held = useRef(false);
  const mark = notes.marks[letter] ?? undefined;
  const letGo = () => clearTimeout(timer.current);
  return (
    <Key
      aria-label={mark ? `${letter}, ${t(`pad.mark.${mark}`)}` : letter}
      data-key={letter}
      data-mark={mark}
      data-supposed={notes.isSupposed(letter) || undefined}
      translate="no"
      className="max-w-12 flex-1"
      onPointerDown={() => {
        held.current = false;
        timer.current = setTimeout(() => {
          held.current = true;
          notes.cycle(letter);
        }, LONG_PRESS_MS);
      }}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onContextMenu={(event) => event.preventDefault()}
      onClick={() => {
        if (held.current) held.current = false;
        else press(letter);
      }}
    >
      <Glyph>{capital(letter, spelling)}</Glyph>
    </Key>
  );
}

/** These take the focus, which ends a syllable that is being composed, and puts the device's keyboard away. */
function DeviceKeys({ pad: { draft } }: { pad: Pad }) {
  const t = useTranslator();
  return (
    <div role="group" aria-label={t("keyboard.label")} className="grid grid-cols-[1fr_auto] gap-1 pt-0.5">
      <Button onClick={focusGuessField}>{t("keyboard.typeWithYourOwn")}</Button>
      <Button look="primary" onClick={draft.submit}>
        {t("keyboard.enter")}
      </Button>
    </div>
  );
}

/** The one alphabet on the screen: it types, and it shows and takes the marks. */
export function Keyboard({ pad }: { pad: Pad }) {
  const t = useTranslator();
  const { pencil, setPencil, draft, keyRows: rows } = pad;
  if (!rows) return <DeviceKeys pad={pad} />;
  // The pencil goes on the shortest row above the last, or else on a row of its own.
  const shortest = rows.slice(0, -1).toSorted((a, b) => a.length - b.length)[0];
  const pencilKey = (
    <Key
      aria-label={t("keyboard.pencil")}
      aria-pressed={pencil}
      onClick={() => setPencil(!pencil)}
      className="w-10 aria-pressed:bg-ink aria-pressed:text-paper"
    >
      <Pencil size={18} />
    </Key>
  );
  return (
    <div
      role="group"
      aria-label={t("keyboard.label")}
      className="grid max-h-[38dvh] grid-cols-1 gap-1 overflow-y-auto pt-1 text-lg md:text-xl short:max-h-[55dvh]"
    >
      {!shortest && <div className="flex justify-center">{pencilKey}</div>}
      {rows.map((row, index) => (
        <div key={index} className="flex justify-center gap-[3px]">
          {row === shortest && pencilKey}
          {index === rows.length - 1 && (
            <Key onClick={draft.submit} className="w-13 shrink-0 border-action bg-action text-sm! text-sheet">
              {t("keyboard.enter")}
            </Key>
          )}
          {row.map((letter) => (
            <LetterKey key={letter} {...{ letter, pad }} />
          ))}
          {index === rows.length - 1 && (
            <Key aria-label={t("keyboard.delete")} onClick={draft.deleteLetter} className="w-12 shrink-0">
              <Delete size={20} />
            </Key>
          )}
        </div>
      ))}
    </div>
  );
}
