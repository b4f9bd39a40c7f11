"use client";

import { lettering } from "@jotto/engine/rules";
import clsx from "clsx";
import { useEffect, useRef, useState } from "react";
import { Form } from "@/ui/form";
import { useTranslator } from "@/ui/translator";
import { capital } from "./tiles";
import { playFeedback } from "./feedback";
import { Letter, Line } from "./line";
import { Ring } from "./score";
import type { Pad } from "./use-pad";

/** Beneath its row, or above one that is last in its column. */
function Refusal({ children }: { children: string }) {
  useEffect(() => playFeedback("refused"), []);
  const place = (bubble: HTMLElement | null) => {
    const room = bubble?.closest("[data-board-room]")?.getBoundingClientRect();
    if (bubble && room && bubble.getBoundingClientRect().bottom > room.bottom) bubble.dataset.above = "";
  };
  return (
    <p
      ref={place}
      role="alert"
      dir="ltr"
      className="pointer-events-none absolute top-full z-20 my-1 w-max max-w-[calc(var(--room)-var(--margins)/2)] animate-ink rounded-md bg-wrong px-2.5 py-1.5 text-center text-sm leading-4 font-semibold text-sheet wrap-anywhere data-above:top-auto data-above:bottom-full"
    >
      {children}
    </p>
  );
}

/** Tiles drawn over a real text field, which is what makes paste, input methods and screen readers work. */
export function GuessLine({ pad: { draft, spelling, pencil, rules, dir, turns } }: { pad: Pad }) {
  const t = useTranslator();
  const input = useRef<HTMLInputElement>(null);
  const [caretFromEnd, setCaretFromEnd] = useState(0);
  const { tilesOf, lengthOf } = lettering(spelling);
  const mayBeWhole = rules.bank ?? lengthOf(draft.text) >= rules.length;
  const letters = tilesOf(mayBeWhole ? draft.written(draft.text) : draft.text);
  // A word bank tells no length, so there is always one more tile to fill.
  const length = rules.bank ? letters.length + 1 : Math.max(rules.length, letters.length);

  const number = turns.length + draft.sent.length + 1;

  useEffect(() => {
    // On a phone, the focus would raise the phone's keyboard over ours.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus({ preventScroll: true });
  }, []);

  useEffect(() => void input.current?.scrollIntoView({ block: "nearest" }), [draft.text]);

  return (
    <>
      {draft.sent.map((word, index) => (
        <Line
          key={index}
          letters={lengthOf(word)}
          dir={dir}
          score={<Ring letters={lengthOf(word)} className="animate-spin" />}
        >
          <span className="sr-only">{t("board.wordBeingSent", { word })}</span>
          {tilesOf(draft.written(word)).map((letter, place) => (
            <Letter key={place}>{capital(letter, spelling)}</Letter>
          ))}
        </Line>
      ))}
      <Line letters={length} dir={dir} number={number} className={clsx(draft.isSpent && "hidden")}>
        <Form
          onSubmit={draft.submit}
          className={clsx("flex justify-center", draft.failure && "animate-shake")}
        >
          {Array.from({ length }, (_, index) => (
            <Letter
              key={index}
              data-typed={index < letters.length || undefined}
              className={clsx(
                "border-2 shadow-none",
                index < rules.length ? "border-action" : "border-dashed border-wrong",
                !pencil &&
                  index === Math.min(letters.length - caretFromEnd, length - 1) &&
                  "shadow-[inset_0_-0.14em_var(--color-action)]!",
              )}
            >
              {capital(letters[index] ?? "", spelling)}
            </Letter>
          ))}
          <input
            ref={input}
            data-guess
            aria-label={
              rules.bank
                ? t("board.yourGuessFromBank")
                : t("board.yourGuessOfLength", { length: rules.length })
            }
            aria-invalid={draft.failure !== null}
            value={draft.text}
            onChange={(event) =>
              draft.replace(event.target.value, (event.nativeEvent as InputEvent).isComposing)
            }
            onCompositionEnd={(event) => draft.replace(event.currentTarget.value)}
            onSelect={({ currentTarget: { value, selectionStart } }) =>
              setCaretFromEnd(lengthOf(value) - lengthOf(value.slice(0, selectionStart ?? 0)))
            }
            autoComplete="off"
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            className="absolute inset-0 size-full text-base opacity-0"
          />
        </Form>
        {draft.failure && !draft.misspelling && <Refusal key={draft.failure}>{draft.failure}</Refusal>}
      </Line>
    </>
  );
}
