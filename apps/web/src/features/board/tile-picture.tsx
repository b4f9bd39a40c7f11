import clsx from "clsx";
import { useWordLanguage } from "../shell/viewer";
import { PICTURES, type PictureName } from "./examples";
import { Ring } from "./score";
import { Tile } from "./tiles";

/**
 * A small drawing in tiles, sized by its font. In a row, a capital or ★ is lit, "?" is one that is face down,
 * "_" is a blank, and a last digit is the score: "Smile2".
 */
export function TilePicture({ rows, className }: { rows: string[]; className?: string }) {
  return (
    <span aria-hidden className={clsx("grid shrink-0 justify-items-start gap-[0.28em] text-ink", className)}>
      {rows.map((row, at) => {
        const letters = [...row.replace(/\d$/, "")];
        const jots = /\d$/.exec(row)?.[0];
        return (
          <span key={at} className="flex gap-[0.16em]">
            {letters.map((letter, place) => (
              <Tile
                key={place}
                data-scores={/[\p{Lu}★]/u.test(letter) || undefined}
                data-blank={letter === "_" || undefined}
                className={clsx(letter === "?" && "border-action bg-action text-sheet")}
              >
                {letter === "_" ? "" : letter.toUpperCase()}
              </Tile>
            ))}
            {jots && (
              <Ring letters={letters.length} jots={Number(jots)} className="ml-[0.1em]">
                {jots}
              </Ring>
            )}
          </span>
        );
      })}
    </span>
  );
}

/** A picture that spells something, in the language of the player's words. */
export function WordPicture({ name, className }: { name: PictureName; className?: string }) {
  const language = useWordLanguage();
  return <TilePicture rows={PICTURES[name][language]} className={className} />;
}
