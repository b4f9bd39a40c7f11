import { rolesIn, winnersOf, wordsToHunt } from "@jotto/engine/table";
import { Button } from "@/ui/button";
import { Page } from "@/ui/page";
import { listOf } from "@/ui/plural";
import { useSettled } from "@/ui/use-settled";
import { Board } from "../board/board";
import { WordTiles } from "../board/tiles";
import type { Game } from "../play/game";
import { ScoreLine } from "./score-line";
import { nextRound, pointsAfter, type Table } from "./table";

const DOUBLE_TAP_MS = 600;

function titleOf(winners: string[], games: Game[]): string {
  if (winners.length === 0) return "Nobody found a word";
  if (!games.some(({ status }) => status === "solved")) return `${winners[0]} stumped you all!`;
  return winners.length === 1 ? `${winners[0]} wins!` : `${listOf(winners)} tie!`;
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
  const { names, round, hidden } = table;
  const { hiders, hunters } = rolesIn(names.length, round);
  const winners = winnersOf(names.length, round, games);
  const secrets = wordsToHunt(hidden, hunters.length);
  const nameOf = (person = 0) => names[person] ?? "";
  const busy = !useSettled(true, DOUBLE_TAP_MS, false);
  return (
    <Page title={titleOf(winners.map(nameOf), games)}>
      <section aria-label="How it ended" className="sheet grid grid-cols-1 gap-3 p-3 text-center">
        {hidden.map((word, at) => (
          <div key={at} className="grid grid-cols-1 gap-1 text-sm">
            {`${nameOf(hiders[at])} hid`}
            <WordTiles word={word} spelling={games[0]?.spelling} />
          </div>
        ))}
        <ScoreLine names={names} points={pointsAfter(table, winners)} lit={winners} />
        <div className="flex gap-2 *:grow">
          <Button look="primary" busy={busy} onClick={() => nextRound(table, winners)}>
            Next game
          </Button>
          <Button busy={busy} onClick={onNewPlayers}>
            Change players
          </Button>
        </div>
      </section>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {games.map(
          ({ id, turns, spelling }, at) =>
            turns.length > 0 && (
              <section key={id} className="grid grid-cols-1 content-start gap-1">
                <h2 className="text-lg">{`${nameOf(hunters[at])}’s guesses`}</h2>
                <Board
                  label={`${nameOf(hunters[at])}’s guesses`}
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
