import { rolesIn, winnersOf, wordsToHunt } from "@jotto/engine/table";
import type { Translator } from "@jotto/messages";
import { Button } from "@/ui/button";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { useSettled } from "@/ui/use-settled";
import { Board } from "../board/board";
import { WordTiles } from "../board/tiles";
import type { Game } from "../play/game";
import { ScoreLine } from "./score-line";
import { nextRound, pointsAfter, type Table } from "./table";

const DOUBLE_TAP_MS = 600;

function titleOf(t: Translator, winners: string[], games: Game[]): string {
  const [name] = winners;
  if (name === undefined) return t("table.nobodyFoundAWord");
  if (!games.some(({ status }) => status === "solved")) return t("table.stumpedYouAll", { name });
  return winners.length === 1 ? t("table.wins", { name }) : t("table.tie", { names: t.format.list(winners) });
}

export function RoundEnd({
  table,
  games,
  onNewPlayers,
}: {
  table: Table;
  games: Game[];
  onNewPlayers: () => void;
}) {
  const t = useTranslator();
  const { names, round, hidden } = table;
  const { hiders, hunters } = rolesIn(names.length, round);
  const winners = winnersOf(names.length, round, games);
  const secrets = wordsToHunt(hidden, hunters.length);
  const nameOf = (person = 0) => names[person] ?? "";
  const busy = !useSettled(true, DOUBLE_TAP_MS, false);
  return (
    <Page title={titleOf(t, winners.map(nameOf), games)}>
      <section aria-label={t("table.howItEnded")} className="sheet grid grid-cols-1 gap-3 p-3 text-center">
        {hidden.map((word, at) => (
          <div key={at} className="grid grid-cols-1 gap-1 text-sm">
            {t("table.hid", { name: nameOf(hiders[at]) })}
            <WordTiles word={word} spelling={games[0]?.spelling} />
          </div>
        ))}
        <ScoreLine names={names} points={pointsAfter(table, winners)} lit={winners} />
        <div className="flex gap-2 *:grow">
          <Button look="primary" busy={busy} onClick={() => nextRound(t, table, winners)}>
            {t("table.nextGame")}
          </Button>
          <Button busy={busy} onClick={onNewPlayers}>
            {t("table.changePlayers")}
          </Button>
        </div>
      </section>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {games.map(
          ({ id, turns, spelling }, at) =>
            turns.length > 0 && (
              <section key={id} className="grid grid-cols-1 content-start gap-1">
                <h2 className="text-lg">{t("table.guessesOf", { name: nameOf(hunters[at]) })}</h2>
                <Board
                  label={t("table.guessesOf", { name: nameOf(hunters[at]) })}
                  layout="folded"
                  secret={secrets[at]}
                  {...{ turns, spelling }}
                />
              </section>
            ),
        )}
      </div>
    </Page>
  );
}
