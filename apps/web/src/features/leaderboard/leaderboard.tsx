"use client";

import { DIFFICULTIES } from "@jotto/engine/rules";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Inputs, type Outputs } from "@/client/trpc";
import { StartButton } from "../play/start-button";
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
  const t = useTranslator();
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
          {t("leaderboard.thisWeek")}
        </button>
      )}
      <select
        aria-label={t("leaderboard.board")}
        value={choice ? addressOf(choice) : DUELS}
        onChange={({ target }) => router.push(target.value)}
        className="ml-auto min-h-11 rounded-md bg-paper px-1 text-right text-faded hover:bg-wash"
      >
        {DIFFICULTIES.map((difficulty) => (
          <option key={difficulty} value={addressOf({ difficulty, period })}>
            {t(`level.${difficulty}`)}
          </option>
        ))}
        <option value={DUELS}>{t("leaderboard.duelRatings")}</option>
      </select>
    </div>
  );
}

interface Props {
  choice: Choice | null;
  lead: string;
  data: { me: { provisional: boolean; gamesLeft: number } | null; hiddenBy: Ratings["hiddenBy"] };
  rules: string[];
  children: ReactNode;
}

function BoardPage({ choice, lead, data: { me, hiddenBy }, rules, children }: Props) {
  const t = useTranslator();
  return (
    <Page title={t("leaderboard.title")} lead={lead}>
      <Section>
        <Controls choice={choice} />
        <Notice role="status">
          {me?.provisional &&
            t(choice ? "leaderboard.playMoreGames" : "leaderboard.playMoreDuels", { count: me.gamesLeft })}
          {hiddenBy === "operator" && t("leaderboard.hiddenByOperator")}
          {hiddenBy === "self" &&
            t.rich("leaderboard.hiddenByChoice", {
              link: (text) => (
                <Link className="link" href="/account">
                  {text}
                </Link>
              ),
            })}
        </Notice>
        {children}
        <p className="text-sm text-faded">{t("leaderboard.wordsAreEnglish")}</p>
      </Section>
      <details>
        <summary className="py-2 font-semibold">{t("leaderboard.howItIsScored")}</summary>
        <ul className="grid list-disc gap-1.5 pl-5 text-sm">
          {[...rules, t("leaderboard.cannotTellASolver")].map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </details>
    </Page>
  );
}

export function Leaderboard({ choice, initial }: { choice: Choice; initial: Outputs["leaderboard"]["get"] }) {
  const t = useTranslator();
  const data = usePreloadedQuery(useTRPC().leaderboard.get.queryOptions(choice), initial).data;
  const isSignedIn = useAccountName() !== null;
  const lineOf = (row: (typeof data.rows)[number]) => ({ ...row, figure: row.score });
  return (
    <BoardPage
      {...{ choice, data }}
      lead={t("leaderboard.fewerIsBetter")}
      rules={[
        t("leaderboard.scoreIsAnAverage"),
        t("leaderboard.whatALossCosts"),
        t("leaderboard.rankWithTenthGame"),
        t("leaderboard.computerTakesNoRank"),
      ]}
    >
      <Standings
        lines={data.rows.map(lineOf)}
        me={data.me && lineOf(data.me)}
        markers={data.markers}
        heading={t("leaderboard.score")}
        decimals={2}
      />
      {isSignedIn ? (
        <StartButton
          className="sm:self-start"
          choice={{ mode: "player-guesses", difficulty: choice.difficulty, ranked: true }}
        >
          {t("leaderboard.playARankedGame")}
        </StartButton>
      ) : (
        <ButtonLink look="primary" href={withReturnTo("/sign-up", "/leaderboard")} className="sm:self-start">
          {t("leaderboard.signUpToJoin")}
        </ButtonLink>
      )}
    </BoardPage>
  );
}

export function DuelRatings({ initial }: { initial: Ratings }) {
  const t = useTranslator();
  const data = usePreloadedQuery(useTRPC().duel.ratings.queryOptions(), initial).data;
  const lineOf = (row: Ratings["rows"][number]) => ({ ...row, figure: row.rating });
  return (
    <BoardPage
      choice={null}
      lead={t("leaderboard.higherIsBetter")}
      data={data}
      rules={[
        t("leaderboard.everybodyStartsAt1500"),
        t("leaderboard.whenADuelCounts"),
        t("leaderboard.rankWithTenthDuel"),
      ]}
    >
      <Standings
        lines={data.rows.map(lineOf)}
        me={data.me && lineOf(data.me)}
        heading={t("leaderboard.rating")}
        decimals={0}
      />
      <ButtonLink look="primary" href="/duel" className="sm:self-start">
        {t("leaderboard.findADuel")}
      </ButtonLink>
    </BoardPage>
  );
}
