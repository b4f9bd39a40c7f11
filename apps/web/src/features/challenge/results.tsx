import { useTranslator } from "@/ui/translator";
import { nameInSentence, nameOf } from "@/shared/people";
import type { Outputs } from "@/client/trpc";
import { Board } from "../board/board";

/** Everyone's games at one word. Each row opens to show its guesses. */
export function Results({ players, rows }: NonNullable<Outputs["challenge"]["get"]["revealed"]>) {
  const t = useTranslator();
  return (
    <>
      <p className="text-faded">
        {players === 0
          ? t("challenge.nobodyHasFinished")
          : t("challenge.playersFinished", { count: players })}
        {players > rows.length && ` ${t("challenge.theseAreTheBest", { count: rows.length })}`}
      </p>
      <ol className="divide-y border-y empty:hidden">
        {rows.map(({ you, status, turns, ...player }, index) => (
          <li key={index}>
            <details>
              <summary className="px-1 py-2.5 hover:bg-wash">
                <span className="float-right pl-2 text-sm leading-6">
                  {status === "solved"
                    ? t("count.guesses", { count: turns.length })
                    : t(`game.status.${status}`)}
                </span>
                <span className="font-semibold wrap-anywhere">{nameOf(t, player)}</span>{" "}
                {you && <span className="text-sm text-faded">{t("challenge.youInBrackets")}</span>}
              </summary>
              <div className="mx-auto mb-3 max-w-sm">
                <Board
                  label={t("challenge.guessesOf", { name: nameInSentence(t, player) })}
                  turns={turns}
                  layout="folded"
                />
              </div>
            </details>
          </li>
        ))}
      </ol>
    </>
  );
}
