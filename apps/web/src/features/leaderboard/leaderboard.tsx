"use client";

import { DIFFICULTIES } from "@jotto/engine/rules";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Inputs, type Outputs } from "@/client/trpc";
import { StartButton } from "../play/start-button";
import { DIFFICULTY_NAMES } from "../play/vocabulary";
import { withReturnTo } from "../shell/return-to";
import { useAccountName } from "../shell/viewer";
import { Standings } from "./standings";

type Choice = Required<Inputs["leaderboard"]["get"]>;
type Ratings = Outputs["duel"]["ratings"];

const DUELS = "/leaderboard?board=duels";

const addressOf = ({ difficulty, period }: Choice) =>
  `/leaderboard?difficulty=${difficulty}&period=${period}`;

/** The switch for the week, and the quiet way to every other board. `choice` is null on the duels' board. */
function Controls({ choice }: { choice: Choice | null }) {
  const router = useRouter();
  const period = choice?.period ?? "all";
  return (
    <div className="flex items-center gap-2">
      {choice && (
        <button
          type="button"
          role="switch"
          aria-checked={period === "week"}
          onClick={() => router.push(addressOf({ ...choice, period: period === "week" ? "all" : "week" }))}
          className="group flex min-h-11 items-center gap-2 font-semibold"
        >
          <span className="flex w-11 rounded-full bg-edge p-0.5 transition group-aria-checked:bg-action">
            <span className="size-5 rounded-full bg-sheet transition group-aria-checked:translate-x-5" />
          </span>
          This week
        </button>
      )}
      <select
        aria-label="Board"
        value={choice ? addressOf(choice) : DUELS}
        onChange={({ target }) => router.push(target.value)}
        className="ml-auto min-h-11 rounded-md bg-paper px-1 text-right text-faded hover:bg-wash"
      >
        {DIFFICULTIES.map((difficulty) => (
          <option key={difficulty} value={addressOf({ difficulty, period })}>
            {DIFFICULTY_NAMES[difficulty]}
          </option>
        ))}
        <option value={DUELS}>Duel ratings</option>
      </select>
    </div>
  );
}

interface Props {
  choice: Choice | null;
  lead: string;
  data: { me: { provisional: boolean; gamesLeft: number } | null; hiddenBy: Ratings["hiddenBy"] };
  /** What is counted, in the singular. */
  unit: string;
  rules: string[];
  children: ReactNode;
}

function BoardPage({ choice, lead, data: { me, hiddenBy }, unit, rules, children }: Props) {
  return (
    <Page title="Leaderboard" lead={lead}>
      <Section>
        <Controls choice={choice} />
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
        {children}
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
  const data = useFromPage(useTRPC().leaderboard.get.queryOptions(choice), initial).data;
  const isSignedIn = useAccountName() !== null;
  const lineOf = (row: (typeof data.rows)[number]) => ({ ...row, figure: row.score });
  return (
    <BoardPage
      {...{ choice, data }}
      lead="Guesses in an average ranked game. Fewer is better."
      unit="ranked game"
      rules={[
        "Your score is the average number of guesses in your last 20 ranked games. This week’s counts every game begun since Monday 00:00 UTC.",
        "A loss costs the guess limit plus 2. So does giving up, starting another game of that difficulty, or leaving one for 48 hours.",
        "You get a rank with your tenth game, or the week’s fifth. Ties go to more games, then to the earlier.",
        "Each level of the computer has played every word, and is scored in the same way. It takes no rank.",
      ]}
    >
      <Standings
        lines={data.rows.map(lineOf)}
        me={data.me && lineOf(data.me)}
        markers={data.markers}
        heading="Score"
        decimals={2}
      />
      {isSignedIn ? (
        <StartButton
          className="sm:self-start"
          choice={{ mode: "player-guesses", difficulty: choice.difficulty, ranked: true }}
        >
          Play a ranked game
        </StartButton>
      ) : (
        <ButtonLink look="primary" href={withReturnTo("/sign-up", "/leaderboard")} className="sm:self-start">
          Sign up to join the board
        </ButtonLink>
      )}
    </BoardPage>
  );
}

export function DuelRatings({ initial }: { initial: Ratings }) {
  const data = useFromPage(useTRPC().duel.ratings.queryOptions(), initial).data;
  const lineOf = (row: Ratings["rows"][number]) => ({ ...row, figure: row.rating });
  return (
    <BoardPage
      choice={null}
      lead="Signed-in players’ rated duels. A higher rating is better."
      data={data}
      unit="rated duel"
      rules={[
        "Everybody starts at 1500. A win takes you up, and further if it is against somebody stronger. The first few duels move you most.",
        "A duel counts once both players have guessed. Between the same two players, five count in a day.",
        "You get a rank with your tenth rated duel.",
      ]}
    >
      <Standings
        lines={data.rows.map(lineOf)}
        me={data.me && lineOf(data.me)}
        heading="Rating"
        decimals={0}
      />
      <ButtonLink look="primary" href="/duel" className="sm:self-start">
        Find a duel
      </ButtonLink>
    </BoardPage>
  );
}
