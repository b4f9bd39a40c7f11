"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Button, ButtonLink } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import { plural } from "@/ui/plural";
import { messageOf } from "../api/failures";
import { useTRPC, type Outputs } from "../api/trpc";
import { useGoTo } from "../play/use-go-to";
import { describeStanding } from "../play/vocabulary";
import { Countdown } from "./countdown";

export type Today = Outputs["daily"]["today"];

export const useToday = (initial: Today): Today =>
  useQuery(useTRPC().daily.today.queryOptions(undefined, { initialData: initial, gcTime: 0 })).data;

export function TodayCard({ initial, linkToResults }: { initial: Today; linkToResults?: boolean }) {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { number, nextAt, game, streak } = useToday(initial);
  const { goTo, going } = useGoTo();
  const start = useMutation(trpc.daily.start.mutationOptions({ onSuccess: ({ id }) => goTo(`/play/${id}`) }));

  return (
    <Sheet title={`Daily word #${number}`}>
      <div className="-mt-3 grid items-end gap-3 sm:grid-cols-[1fr_auto]">
        <p className="text-sm text-faded">
          {game ? `${describeStanding(game)}.` : "The same word for everyone: 15 guesses, one try."}
          {streak > 0 && <strong className="text-accent"> Streak: {plural(streak, "day")}.</strong>}
          <br />
          <Countdown
            until={nextAt}
            onReached={() => void queries.invalidateQueries(trpc.daily.today.queryFilter())}
          />
        </p>
        {!game || game.status === "playing" ? (
          <Button busy={start.isPending || going} onClick={() => start.mutate()}>
            {game ? "Continue today’s word" : "Play today’s word"}
          </Button>
        ) : (
          <ButtonLink href={linkToResults ? "/daily" : `/review/${game.id}`}>
            {linkToResults ? "See today’s results" : "Review your game"}
          </ButtonLink>
        )}
      </div>
      <Notice>{messageOf(start.error)}</Notice>
    </Sheet>
  );
}
