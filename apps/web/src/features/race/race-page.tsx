"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { codeOf } from "@/client/failures";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC } from "@/client/trpc";
import { useLive, usePresence } from "@/client/use-live";
import type { Game } from "../play/game";
import { PlayerGuesses } from "../play/player-guesses";
import type { Race } from "./race";
import { NotInRace } from "./not-in-race";
import { Room } from "./room";

/** Only the host is told of every move. Others poll, less often the more of them there are. */
const pollInterval = ({ players }: Race) => Math.max(2000, 100 * players.length);

interface Props {
  initial: Race;
  /** The host's second window, which shows the room while they play. */
  projector: boolean;
}

export function RacePage({ initial, projector }: Props) {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const isGuessing = (race?: Race) =>
    !projector && Boolean(race?.players.some(({ you, latest }) => you && latest?.status === "playing"));
  const options = trpc.race.get.queryOptions(
    { raceId: initial.id },
    {
      refetchInterval: ({ state: { data, error } }) =>
        error || isGuessing(data) ? false : pollInterval(data ?? initial),
    },
  );
  const { data: race, error } = usePreloadedQuery(options, initial);
  const gone = codeOf(error) === "NOT_FOUND";
  useLive([options.queryKey], { enabled: !gone, urgent: race.status !== "finished" });
  usePresence(race.id, race.hosting);

  const guessing = isGuessing(race) && !gone;
  const game: Game | undefined = useQuery(
    trpc.game.get.queryOptions({ gameId: race.gameId ?? "" }, { enabled: guessing }),
  ).data;
  const readAgain = useEffectEvent(() => void queries.invalidateQueries({ queryKey: options.queryKey }));
  const ended = game && game.status !== "playing";
  useEffect(() => {
    if (ended) readAgain();
  }, [ended]);

  if (gone) return <NotInRace code={race.code} />;
  if (guessing && game?.status === "playing") return <PlayerGuesses key={game.id} game={game} />;
  return <Room race={race} big={projector || (race.hosting && !race.players.some(({ you }) => you))} />;
}
