"use client";

import { ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { Table } from "@/ui/table";
import { useFromPage } from "../api/freshness";
import { useTRPC, type Inputs, type Outputs } from "../api/trpc";
import { DIFFICULTY_NAMES } from "../play/vocabulary";

const PERIOD_NAMES = { all: "Last 20 games", week: "This week" };

type Board = Required<Inputs["leaderboard"]["get"]>;

function Switch({ board, by, names }: { board: Board; by: keyof Board; names: Record<string, string> }) {
  return (
    <nav aria-label={by} className="flex border-b">
      {Object.entries(names).map(([value, name]) => (
        <Link
          key={value}
          href={`/leaderboard?${new URLSearchParams({ ...board, [by]: value })}`}
          aria-current={board[by] === value || undefined}
          className="grow px-3 py-2.5 text-center font-semibold text-faded hover:bg-wash aria-[current]:text-ink aria-[current]:shadow-[inset_0_-3px_var(--color-action)]"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}

export function Leaderboard({ board, initial }: { board: Board; initial: Outputs["leaderboard"]["get"] }) {
  const { rows, me, hiddenBy } = useFromPage(useTRPC().leaderboard.get.queryOptions(board), initial).data;
  const lines = me && me.rank > rows.length ? [...rows, me] : rows;
  return (
    <Page title="Leaderboard" lead="Signed-in players’ ranked games. Fewer guesses is better.">
      <Section>
        <div className="grid gap-x-8 sm:grid-cols-2">
          <Switch board={board} by="difficulty" names={DIFFICULTY_NAMES} />
          <Switch board={board} by="period" names={PERIOD_NAMES} />
        </div>
        <Notice role="status">
          {hiddenBy === "operator" && "You are not listed, because whoever runs this site has hidden you."}
          {hiddenBy === "self" && (
            <>
              You are not listed, because you chose to keep off the boards. You can change that in{" "}
              <Link className="link" href="/account">
                your account
              </Link>
              .
            </>
          )}
        </Notice>
        {lines.length === 0 ? (
          <p>Nobody is on this board yet.</p>
        ) : (
          <Table
            label="Standings"
            headings={["Rank", "Player", "Score", "Games"]}
            wide={1}
            rows={lines.map(({ rank, name, playerId, score, games, provisional }) => ({
              stressed: playerId === me?.playerId,
              cells: [
                rank.toLocaleString("en"),
                <>
                  <Link href={`/players/${playerId}`} className="link">
                    {name}
                  </Link>{" "}
                  {provisional && (
                    <span className="inline-block text-xs font-normal text-faded">provisional</span>
                  )}
                </>,
                score.toFixed(2),
                games,
              ],
            }))}
          />
        )}
        <ButtonLink look="primary" href="/" className="sm:self-start">
          Play a game
        </ButtonLink>
      </Section>
      <Section title="How it is scored">
        <ul className="grid list-disc gap-1.5 pl-5 text-sm">
          <li>
            Your score is the mean guesses of your last 20 ranked games. This week’s counts every game begun
            since Monday 00:00 UTC.
          </li>
          <li>
            A loss costs the guess limit plus 2. So does giving up, starting another game of that difficulty,
            or leaving one for 48 hours.
          </li>
          <li>
            You are provisional, and listed below the others, until your tenth game, or the week’s fifth. Ties
            go to more games, then to the earlier.
          </li>
          <li>
            Ranked games have no coach, but an outside solver cannot be detected. You can keep off the boards
            from your account page.
          </li>
        </ul>
      </Section>
    </Page>
  );
}
