// The room as all may see it. A projector shows the same, sized by the screen.
import { setApart } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslator } from "@/ui/translator";
import { WordTiles } from "../board/tiles";
import { nameOf } from "@/shared/people";
import { useTRPC } from "@/client/trpc";
import { Clock } from "../board/clock";
import { GuessTally } from "../play/guess-tally";
import { PlayingAs } from "../play/pupil-bar";
import { Controls } from "./controls";
import { JoinSign } from "./join-sign";
import { PodiumTalk } from "./podium-talk";
import { describeRace, describeRound, hasFinished, type Race, type Racer } from "./race";
import { Crowd, Podium, Standings } from "./standings";

function titleOf(t: Translator, race: Race): string {
  if (race.status === "finished") return t("race.theRaceIsOver");
  return race.round === 0 ? t("race.whoIsRacing") : describeRound(t, race);
}

/** How the viewer stands, and what comes next for them. */
function newsFor(t: Translator, { latest, rank, solved, ...racer }: Racer, race: Race): string {
  const name = setApart(racer.name);
  const youAreIn = t("race.youAreIn", { name });
  if (race.round === 0) return race.hosting ? youAreIn : `${youAreIn} ${t("race.hostStartsTheRace")}`;
  if (race.status === "finished" && solved > 0) return t("race.youCame", { rank, name });
  if (!latest)
    return `${youAreIn} ${t(race.round < race.rounds ? "race.youPlayTheNextRound" : "race.youPlayTheNextRace")}`;
  if (latest.status === "playing") return t("race.hereItComes");
  const playing = race.status === "playing";
  if (latest.status !== "solved")
    return playing ? t("race.wordIsShownAtTheEnd") : t("race.youDidNotFindIt", { name });
  const place = t(playing ? "race.yourPlaceSoFar" : "race.yourPlaceThisRound", { rank: latest.rank });
  return `${t("race.youFoundItIn", { count: latest.guesses, name })} ${place}`;
}

function Columns({ big, children }: { big: boolean; children: ReactNode }) {
  return (
    <div
      className={clsx(
        "grid grid-cols-1 items-start gap-[1em]",
        big && "md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]",
      )}
    >
      {children}
    </div>
  );
}

function Lobby({ race, big }: { race: Race; big: boolean }) {
  const t = useTranslator();
  const count = race.players.length;
  return (
    <Columns big={big}>
      {race.locked ? (
        <p className="text-center font-semibold">{t("race.theRoomIsLocked")}</p>
      ) : (
        race.code && <JoinSign code={race.code} />
      )}
      <div className="grid grid-cols-1 gap-[0.4em]">
        <p role="status" className="font-semibold">
          {count === 0 ? t("race.nobodyHasJoined") : t("race.playerCount", { count })}
        </p>
        <Crowd {...{ race, big }} />
      </div>
    </Columns>
  );
}

function Round({ race, big, endsAt }: { race: Race; big: boolean; endsAt: string }) {
  const t = useTranslator();
  const queryKey = useTRPC().race.get.queryKey({ raceId: race.id });
  const racing = race.players.filter(({ latest, gone }) => latest && !gone);
  return (
    <>
      <p className="flex items-baseline justify-center gap-[0.6em]">
        <strong className="font-serif text-[3em] leading-none">
          <Clock label={t("race.timeLeft")} {...{ endsAt, queryKey }} />
        </strong>{" "}
        {t("race.soManyFinished", { finished: racing.filter(hasFinished).length, racing: racing.length })}
      </p>
      <Crowd {...{ race, big }} />
    </>
  );
}

function YourRound({ gameId }: { gameId: string }) {
  const game = useQuery(useTRPC().game.get.queryOptions({ gameId })).data;
  return <div className="min-h-9 roomy:min-h-12">{game && <GuessTally game={game} />}</div>;
}

function Results({ race, big }: { race: Race; big: boolean }) {
  const t = useTranslator();
  const { revealed, players, status, rounds } = race;
  const winner = players.find(({ latest }) => latest?.status === "solved" && latest.rank === 1);
  return (
    <Columns big={big}>
      <div className="grid grid-cols-1 gap-[0.6em] text-center">
        {status === "finished" && <Podium {...race} />}
        {status === "finished" && <PodiumTalk {...{ race, big }} />}
        {revealed && (
          <div className="grid grid-cols-1 gap-[0.3em]">
            <p className="text-faded">
              {t(status === "finished" && rounds > 1 ? "race.theLastWordWas" : "race.theWordWas")}
            </p>
            <WordTiles {...revealed} />
            {revealed.meaning && (
              <p lang="en" className="text-[0.8em] leading-tight text-balance first-letter:uppercase">
                {revealed.meaning}.
              </p>
            )}
          </div>
        )}
        {!big && revealed && race.gameId && <YourRound gameId={race.gameId} />}
        {status !== "finished" && (
          <p className="font-semibold">
            {winner?.latest
              ? t("race.wonTheRound", {
                  name: winner.nameless
                    ? t("people.aFormerPlayer")
                    : nameOf(t, { name: winner.name, isAccount: !winner.isGuest }),
                  count: winner.latest.guesses,
                })
              : t("race.nobodyFoundIt")}
          </p>
        )}
      </div>
      <Standings {...{ race, big }} />
    </Columns>
  );
}

export function Room({ race, big }: { race: Race; big: boolean }) {
  const t = useTranslator();
  const you = big ? undefined : race.players.find((player) => player.you);
  const between = race.status === "waiting" && race.round > 0;
  return (
    <div
      data-on-a-wall={big || undefined}
      className={clsx(
        "mx-auto grid w-full grid-cols-1 gap-[0.7em] px-4 pt-2 pb-6",
        big ? "md:px-[3vw] md:pt-[2vh] md:pb-2 md:text-[min(2.3vw,4vh)]" : "max-w-md sm:pt-8",
      )}
    >
      {you && race.classId && <PlayingAs classId={race.classId} name={you.name} />}
      <div className="flex flex-wrap items-center gap-x-[1em] gap-y-1">
        <h1 className="mr-auto text-[1.8em] leading-tight">{titleOf(t, race)}</h1>
        <p className="text-faded wrap-anywhere">
          {race.round === 0
            ? describeRace(t, race)
            : race.code &&
              !race.locked &&
              t.rich("race.codeIs", {
                code: race.code,
                b: (text) => <strong className="text-ink">{text}</strong>,
              })}
        </p>
        {big && <Controls race={race} onProjector />}
      </div>
      {you && (
        <p role="status" className="font-semibold wrap-anywhere">
          {newsFor(t, you, race)}{" "}
          {between && !race.hosting && (
            <span className="font-normal">
              {race.mayStart ? t("race.hostIsAway") : t("race.hostStartsTheNextRound")}
            </span>
          )}
        </p>
      )}
      {!big && race.mayStart && <Controls race={race} />}
      {race.endsAt ? (
        <Round {...{ race, big }} endsAt={race.endsAt} />
      ) : race.round === 0 ? (
        <Lobby {...{ race, big }} />
      ) : (
        <Results {...{ race, big }} />
      )}
      {!big && !race.mayStart && <Controls race={race} />}
    </div>
  );
}
