import clsx from "clsx";
import type { ComponentProps } from "react";

/** ß has no capital of one letter in most fonts, and the dotted i needs the locale. */
export function capital(letter: string, locale = "en"): string {
  const upper = letter.toLocaleUpperCase(locale);
  return upper.length === letter.length ? upper : letter;
}

export function Tile({ className, ...props }: ComponentProps<"span">) {
  return (
    <span
      className={clsx(
        "grid aspect-square w-9 min-w-0 shrink place-items-center rounded-sm border font-serif text-xl leading-none font-semibold select-none sm:w-10 sm:text-2xl @max-3xs/board:text-[min(1rem,65cqw/var(--letters,5))]",
        className,
      )}
      {...props}
    />
  );
}

export function WordTiles({ word, locale }: { word: string; locale?: string }) {
  return (
    <div role="img" aria-label={word} className="flex justify-center gap-1">
      {Array.from(word, (letter, index) => (
        <Tile key={index} className="border-accent bg-wash">
          {capital(letter, locale)}
        </Tile>
      ))}
    </div>
  );
}
