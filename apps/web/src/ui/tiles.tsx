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

export function WordTiles({ word, locale }: { word: string; locale?: string }) {
  return (
    <div role="img" aria-label={word} className="flex justify-center gap-[0.17em] text-[1.5em]">
      {Array.from(word, (letter, index) => (
        <Tile key={index} className={clsx("w-[1.5em]", LIT)}>
          {capital(letter, locale)}
        </Tile>
      ))}
    </div>
  );
}
