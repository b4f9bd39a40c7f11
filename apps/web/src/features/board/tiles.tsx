// How words and letters are drawn, in any alphabet.
import { isRightToLeft, lettering, setApart, type Spelling } from "@jotto/engine/rules";
import clsx from "clsx";
import type { ComponentProps, CSSProperties } from "react";

/** ß has no capital of one letter in most fonts, and the dotted i needs the locale. */
export const capital = (text: string, spelling?: Spelling): string =>
  text.replace(/\p{Ll}/gu, (letter) => {
    const upper = letter.toLocaleUpperCase(spelling?.locale ?? "en");
    return upper.length === letter.length ? upper : letter;
  });

/** For a word inside a sentence. */
export const inCapitals = (word: string, spelling?: Spelling) => setApart(capital(word, spelling));

export const directionOf = (text = "") => (isRightToLeft(text) ? "rtl" : undefined);

/** A consonant with its vowel signs is wider than one letter. */
export const Glyph = ({ children }: { children: string }) =>
  children.length > 1 ? (
    <span className={children.length > 2 ? "text-[0.55em]" : "text-[0.65em]"}>{children}</span>
  ) : (
    children
  );

/** A browser's translator would make a word of a letter, and break the page by replacing its text. */
export function Tile({ className, children = "", ...props }: ComponentProps<"span"> & { children?: string }) {
  return (
    <span translate="no" className={clsx("tile", className)} {...props}>
      <Glyph>{children}</Glyph>
    </span>
  );
}

/** For the styles that take tiles or jots one after another. */
export const staggerStyle = (at: number) => ({ "--at": at }) as CSSProperties;

/** A long word's tiles shrink to fit. */
export function WordTiles({ word, spelling }: { word: string; spelling?: Spelling }) {
  const tiles = lettering(spelling).tilesOf(word);
  return (
    <div role="img" aria-label={word} dir={directionOf(word)} className="@container">
      <div
        className="flex justify-center gap-[0.17em]"
        style={{ fontSize: `min(1.6em, ${56 / tiles.length}cqw)` }}
      >
        {tiles.map((tile, at) => (
          <Tile key={at} data-scores style={staggerStyle(at)}>
            {capital(tile, spelling)}
          </Tile>
        ))}
      </div>
    </div>
  );
}
