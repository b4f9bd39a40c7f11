"use client";

import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { useTranslator } from "./translator";

interface Props {
  onClose: () => void;
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

/** The browser's own modal traps the focus, hears Escape and gives the focus back, with no script to load. */
function Modal({ onClose, title, description, children }: Props) {
  const t = useTranslator();
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // The dialog takes the focus, not its first button: a second Enter must not press that.
    dialog?.focus();
    return () => {
      dialog?.close();
      // The browser gives the focus back to what had it. That may be gone, as the guess field is at a game's end.
      queueMicrotask(() => {
        const { activeElement } = document;
        // A click in the dialog has taken the caret, and a field that gets its focus back without one types nothing.
        if (activeElement instanceof HTMLInputElement) {
          activeElement.blur();
          activeElement.focus({ preventScroll: true });
        }
        if (activeElement !== document.body) return;
        (
          document.querySelector<HTMLElement>("[data-takes-focus]") ?? document.querySelector("main")
        )?.focus();
      });
    };
  }, []);

  return (
    <dialog
      ref={ref}
      tabIndex={-1}
      aria-labelledby={`${id}-title`}
      aria-describedby={description ? `${id}-description` : undefined}
      onCancel={onClose}
      onMouseDown={({ target }) => target === ref.current && onClose()}
      className="sheet m-auto w-[min(24rem,100vw-2rem)] animate-ink text-left font-sans text-base font-normal text-ink outline-none backdrop:bg-[#181613]/60"
    >
      <div className="grid grid-cols-1 gap-4 p-6">
        <div className="grid gap-1">
          <h2 id={`${id}-title`} className="pr-8 text-2xl">
            {title}
          </h2>
          <p id={`${id}-description`} className="text-faded wrap-anywhere empty:hidden">
            {description}
          </p>
        </div>
        {children}
        <button
          type="button"
          aria-label={t("common.close")}
          onClick={onClose}
          className="absolute top-3 right-3 rounded-md p-2.5 text-faded hover:bg-wash"
        >
          <X size={20} />
        </button>
      </div>
    </dialog>
  );
}

export function Dialog({ open, ...props }: Props & { open: boolean }) {
  return open && <Modal {...props} />;
}
