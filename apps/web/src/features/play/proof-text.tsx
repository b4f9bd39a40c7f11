import type { Spelling, Turn } from "@jotto/engine/rules";
import { capital, Tile } from "../board/tiles";
import type { Proof } from "./use-coach";

interface Props {
  proof: Proof;
  /** The rows that it speaks of. */
  turns: readonly Turn[];
  spelling: Spelling;
}

/** A step's sentence. One that counts the word's letters also shows them, each unknown one over the row that it is in. */
export function ProofText({ proof: { text, places }, turns, spelling }: Props) {
  return (
    <>
      <span>{text}</span>
      {places && (
        <span aria-hidden translate="no" className="mt-1 flex justify-center gap-1 text-base">
          {places.map((place, at) => (
            <span key={at} className="grid content-start justify-items-center gap-0.5">
              <Tile data-mark={"letter" in place ? "in" : undefined}>
                {"letter" in place ? capital(place.letter, spelling) : "?"}
              </Tile>
              {"row" in place && (
                <span className="text-[10px] leading-none font-semibold">
                  {capital(turns[place.row]?.word ?? "", spelling)}
                </span>
              )}
            </span>
          ))}
        </span>
      )}
    </>
  );
}
