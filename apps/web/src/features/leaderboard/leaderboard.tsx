"use client";

import { DIFFICULTIES } from "@jotto/engine/rules";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/button";
import { Select } from "@/ui/fields";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { Table } from "@/ui/table";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Inputs, type Outputs } from "@/client/trpc";
import { DIFFICULTY_NAMES } from "../play/vocabulary";

type Choice = Required<Inputs["leaderboard"]["get"]>;
type Ratings = Outputs["duel"]["ratings"];
type Line = Omit<Ratings["rows"][number], "rating">;

const PERIOD_NAMES = { all: "last 20 games", week: "this week" };
const DUELS = "board=duels";

const queryOf = ({ difficulty, period }: Choice) => `difficulty=${difficulty}&period=${period}`;

const LEADERBOARDS = [
  ...DIFFICULTIES.flatMap((difficulty) =>
    (["all", "week"] as const).map((period) => ({
      query: queryOf({ difficulty, period }),
      name: `${DIFFICULTY_NAMES[difficulty]}, ${PERIOD_NAMES[period]}`,
    })),
  ),
  { query: DUELS, name: "Duel ratings" },
];

interface Props<Row extends Line> {
  query: string;
  lead: string;
  data: { rows: Row[]; me: Row | null; hiddenBy: Ratings["hiddenBy"] };
  figure: { heading: string; of: (row: Row) => ReactNode };
  /** What is counted, in the singular. */
  unit: string;
  play: ReactNode;
  rules: string[];
}

function BoardPage<Row extends Line>({
  query,
  lead,
  data: { rows, me, hiddenBy },
  figure,
  unit,
  play,
  rules,
}: Props<Row>) {
  const router = useRouter();
  const lines = me && me.rank > rows.length ? [...rows, me] : rows;
  return (
    <Page title="Leaderboard" lead={lead}>
      <Section>
        <Select
          label="Board"
          value={query}
          onChange={({ target }) => router.push(`/leaderboard?${target.value}`)}
        >
          {LEADERBOARDS.map(({ query, name }) => (
            <option key={query} value={query}>
              {name}
            </option>
          ))}
        </Select>
        <Notice role="status">
          {me?.provisional && `Play ${plural(me.gamesLeft, `more ${unit}`)} to get a rank.`}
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
            headings={["Rank", "Player", figure.heading, "Games"]}
            wide={1}
            rows={lines.map((line) => ({
              stressed: line.playerId === me?.playerId,
              cells: [
                line.provisional ? "–" : line.rank.toLocaleString("en"),
                <>
                  <Link href={`/players/${line.playerId}`} className="link">
                    {line.name}
                  </Link>{" "}
                  {line.provisional && (
                    <span className="inline-block text-xs font-normal text-faded">
                      {line.gamesLeft} to go
                    </span>
                  )}
                </>,
                figure.of(line),
                line.games,
              ],
            }))}
          />
        )}
        {play}
      </Section>
      <details>
        <summary className="py-2 font-semibold">How it is scored</summary>
        <ul className="grid list-disc gap-1.5 pl-5 text-sm">
          {[
            ...rules,
            "Jotto cannot tell if somebody uses an outside solver. You can keep off the boards from your account page.",
          ].map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </details>
    </Page>
  );
}

export function Leaderboard({ choice, initial }: { choice: Choice; initial: Outputs["leaderboard"]["get"] }) {
  return (
    <BoardPage
      query={queryOf(choice)}
      lead="Signed-in players’ ranked games. Fewer guesses is better."
      data={useFromPage(useTRPC().leaderboard.get.queryOptions(choice), initial).data}
      figure={{ heading: "Score", of: ({ score }) => score.toFixed(2) }}
      unit="ranked game"
      play={
        <ButtonLink look="primary" href="/" className="sm:self-start">
          Play a game
        </ButtonLink>
      }
      rules={[
        "Your score is the average number of guesses in your last 20 ranked games. This week’s counts every game begun since Monday 00:00 UTC.",
        "A loss costs the guess limit plus 2. So does giving up, starting another game of that difficulty, or leaving one for 48 hours.",
        "You get a rank with your tenth game, or the week’s fifth. Ties go to more games, then to the earlier.",
      ]}
    />
  );
}

export function DuelRatings({ initial }: { initial: Ratings }) {
  return (
    <BoardPage
      query={DUELS}
      lead="Signed-in players’ rated duels. A higher rating is better."
      data={useFromPage(useTRPC().duel.ratings.queryOptions(), initial).data}
      figure={{ heading: "Rating", of: ({ rating }) => rating }}
      unit="rated duel"
      play={
        <ButtonLink look="primary" href="/duel" className="sm:self-start">
          Find a duel
        </ButtonLink>
      }
      rules={[
        "Everybody starts at 1500. A win takes you up, and further if it is against somebody stronger. The first few duels move you most.",
        "A duel counts once both players have guessed. Between the same two players, five count in a day.",
        "You get a rank with your tenth rated duel.",
      ]}
    />
  );
}
