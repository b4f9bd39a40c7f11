import { guesses, plural } from "@/ui/plural";
import { nameInSentence, nameOf } from "@/shared/people";
import type { Outputs } from "@/client/trpc";
import { Board } from "../board/board";
import { STATUS_NAMES } from "../play/vocabulary";

/** Everyone's games at one word. Each row opens to show its guesses. */
export function Results({ players, rows }: NonNullable<Outputs["challenge"]["get"]["revealed"]>) {
  return (
    <>
      <p className="text-faded">
        {players === 0 ? "Nobody has finished yet." : `${plural(players, "player")} finished.`}
        {players > rows.length && ` These are the best ${rows.length}.`}
      </p>
      <ol className="divide-y border-y empty:hidden">
        {rows.map(({ you, status, turns, ...player }, index) => (
          <li key={index}>
            <details>
              <summary className="px-1 py-2.5 hover:bg-wash">
                <span className="float-right pl-2 text-sm leading-6">
                  {status === "solved" ? guesses(turns.length) : STATUS_NAMES[status]}
                </span>
                <span className="font-semibold wrap-anywhere">{nameOf(player)}</span>{" "}
                {you && <span className="text-sm text-faded">(you)</span>}
              </summary>
              <div className="mx-auto mb-3 max-w-sm">
                <Board label={`Guesses of ${nameInSentence(player)}`} turns={turns} layout="folded" />
              </div>
            </details>
          </li>
        ))}
      </ol>
    </>
  );
}
