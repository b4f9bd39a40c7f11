"use client";

import { lettering } from "@jotto/engine/rules";
import clsx from "clsx";
import { Ellipsis } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Form } from "@/ui/form";
import { capital } from "./tiles";
import { Letter, Line } from "./board";
import type { Pad } from "./use-pad";

/** Tiles drawn over a real text field, which is what makes paste, input methods and screen readers work. */
export function GuessLine({ pad: { draft, spelling, pencil, rules, dir } }: { pad: Pad }) {
  const input = useRef<HTMLInputElement>(null);
  const [caretFromEnd, setCaretFromEnd] = useState(0);
  const { tilesOf, lengthOf } = lettering(spelling);
  const mayBeWhole = rules.bank ?? lengthOf(draft.text) === rules.length;
  const letters = tilesOf(mayBeWhole ? draft.written(draft.text) : draft.text);
  // A word bank tells no length, so there is always one more tile to fill.
  const length = rules.bank ? letters.length + 1 : rules.length;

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
          score={<Ellipsis className="animate-pulse text-faded" />}
        >
          <span className="sr-only">{word}, being sent</span>
          {tilesOf(draft.written(word)).map((letter, place) => (
            <Letter key={place} className="border-dashed text-faded">
              {capital(letter, spelling)}
            </Letter>
          ))}
        </Line>
      ))}
      <Line letters={length} dir={dir}>
        <Form
          onSubmit={draft.submit}
          className={clsx("group flex min-w-0 grow justify-center", draft.failure && "animate-shake")}
        >
          {Array.from({ length }, (_, index) => (
            <Letter
              key={index}
              className={clsx(
                "border-edge group-focus-within:border-action",
                !pencil &&
                  index === Math.min(letters.length - caretFromEnd, length - 1) &&
                  "shadow-[inset_0_-3px_var(--color-action)]",
              )}
            >
              {capital(letters[index] ?? "", spelling)}
            </Letter>
          ))}
          <input
            ref={input}
            data-guess
            aria-label={`Your guess, ${rules.bank ? "from the word bank" : `${length} letters`}`}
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
      </Line>
    </>
  );
}
