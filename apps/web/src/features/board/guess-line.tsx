"use client";

import clsx from "clsx";
import { Ellipsis } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Form } from "@/ui/form";
import { capital, Tile } from "@/ui/tiles";
import { Line } from "./board";
import { usePageKeys } from "./page-keys";
import type { Draft } from "./use-draft";

interface Props {
  number: number;
  length: number;
  locale: string;
  draft: Draft;
}

/** Tiles drawn over a real text field, which is what makes paste, input methods and screen readers work. */
export function GuessLine({ number, length, locale, draft }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [caretFromEnd, setCaretFromEnd] = useState(0);
  const letters = Array.from(draft.text);

  useEffect(() => {
    // On a phone, the focus would raise the phone's keyboard over ours.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus({ preventScroll: true });
  }, []);

  usePageKeys(({ key, target }) => {
    const onControl = target instanceof Element && target.closest("a, button, summary");
    if (key === "Enter" && !onControl) draft.submit();
    // The key then lands in the field.
    else if (/^(\p{L}|Backspace|Dead|Process)$/u.test(key)) input.current?.focus();
  });

  return (
    <>
      {draft.sent.map((word, index) => (
        <Line key={index} number={number + index} score={<Ellipsis className="animate-pulse text-faded" />}>
          <span className="sr-only">{word}, being sent</span>
          {Array.from(word, (letter, place) => (
            <Tile key={place} aria-hidden className="border-dashed text-faded">
              {capital(letter, locale)}
            </Tile>
          ))}
        </Line>
      ))}
      <Line number={number + draft.sent.length}>
        <Form
          onSubmit={draft.submit}
          className={clsx(
            "group relative flex min-w-0 gap-1 @max-3xs/board:gap-0.5",
            draft.failure && "animate-shake",
          )}
        >
          {Array.from({ length }, (_, index) => (
            <Tile
              key={index}
              aria-hidden
              className={clsx(
                "border-edge group-focus-within:border-accent",
                index === Math.min(letters.length - caretFromEnd, length - 1) &&
                  "shadow-[inset_0_-3px_var(--color-accent)]",
              )}
            >
              {capital(letters[index] ?? "", locale)}
            </Tile>
          ))}
          <input
            ref={input}
            aria-label={`Your guess, ${length} letters`}
            aria-invalid={draft.failure !== null}
            value={draft.text}
            onChange={(event) =>
              draft.replace(event.target.value, (event.nativeEvent as InputEvent).isComposing)
            }
            onCompositionEnd={(event) => draft.replace(event.currentTarget.value)}
            onSelect={({ currentTarget: { value, selectionStart } }) =>
              setCaretFromEnd(value.length - (selectionStart ?? 0))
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
