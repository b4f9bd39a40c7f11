"use client";

import { useQueryClient } from "@tanstack/react-query";
import { Button, ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import { plural } from "@/ui/plural";
import { useFromPage } from "../api/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "../api/trpc";
import { useStart } from "../api/use-start";
import { describeStanding } from "../play/vocabulary";
import { Countdown } from "./countdown";

export type Today = Outputs["daily"]["today"];

export const useToday = (initial: Today): Today =>
  useFromPage(useTRPC().daily.today.queryOptions(), initial).data;

/** The brief card is for the home page, and leads to the daily's own. */
export function TodayCard({ initial, brief }: { initial: Today; brief?: boolean }) {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { number, nextAt, game, streak, unfinished } = useToday(initial);
  const { start, busy, failure } = useStart("play", useTRPCClient().daily.start.mutate);

  return (
    <Sheet title={`Daily word #${number}`}>
      <div className="-mt-3 grid items-end gap-3 sm:grid-cols-[1fr_auto]">
        <p className="text-sm text-faded">
          {game ? `${describeStanding(game)}.` : "The same word for everyone: 15 guesses, one try."}
          {streak > 0 && <strong className="text-accent"> Streak: {plural(streak, "day")}.</strong>}
          <br />
          <Countdown
            until={nextAt}
            brief={brief}
            onReached={() => void queries.invalidateQueries(trpc.daily.today.queryFilter())}
          />
        </p>
        {!game || game.status === "playing" ? (
          <Button busy={busy} onClick={() => start()}>
            {game ? "Continue today’s word" : "Play today’s word"}
          </Button>
        ) : (
          <ButtonLink href={brief ? "/daily" : `/review/${game.id}`}>
            {brief ? "See today’s results" : "Review your game"}
          </ButtonLink>
        )}
      </div>
      {!brief &&
        unfinished.map(({ id, number }) => (
          <Link key={id} className="link" href={`/play/${id}`}>
            Finish daily word #{number}
          </Link>
        ))}
      <Notice>{failure}</Notice>
    </Sheet>
  );
}
