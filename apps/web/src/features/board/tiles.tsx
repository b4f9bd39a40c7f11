import clsx from "clsx";
import type { ComponentProps } from "react";

/** ß has no capital of one letter in most fonts, and the dotted i needs the locale. */
export function capital(letter: string, locale = "en"): string {
  const upper = letter.toLocaleUpperCase(locale);
  return upper.length === letter.length ? upper : letter;
}

export const inCapitals = (word: string, locale?: string) =>
  Array.from(word, (letter) => capital(letter, locale)).join("");

export function Tile({ className, ...props }: ComponentProps<"span">) {
  return (
    <span
      className={clsx(
        "grid h-[1.38em] min-w-0 place-items-center rounded-sm border font-serif leading-none font-semibold select-none",
        className,
      )}
      {...props}
    />
  );
}

/** The tile of a letter that is certainly in the word. */
export const LIT = "border-in bg-in text-sheet";

/** A long word's tiles shrink to fit. */
export function WordTiles({ word, locale }: { word: string; locale?: string }) {
  const letters = Array.from(word);
  return (
    <div role="img" aria-label={word} className="@container">
      <div
        className="flex justify-center gap-[0.17em]"
        style={{ fontSize: `min(1.5em, ${60 / letters.length}cqw)` }}
      >
        {letters.map((letter, index) => (
          <Tile key={index} className={clsx("w-[1.5em]", LIT)}>
            {capital(letter, locale)}
          </Tile>
        ))}
      </div>
    </div>
  );
}
