import { useQuery, useQueryClient, type QueryKey } from "@tanstack/react-query";
import clsx from "clsx";
import { useEffect, useEffectEvent } from "react";
import { asClock, useSecondsUntil } from "@/ui/countdown";
import { useTRPC } from "@/client/trpc";

const HURRY_SECONDS = 20;

interface Props {
  /** By the server's clock. */
  endsAt: string;
  /** What to read again when the time is up. */
  queryKey: QueryKey;
  label: string;
}

/** Counts down to a deadline. Only the server decides that it has passed. */
export function Clock({ endsAt, queryKey, label }: Props) {
  const queries = useQueryClient();
  const { data, dataUpdatedAt } = useQuery(
    useTRPC().system.time.queryOptions(undefined, { staleTime: "static" }),
  );
  const seconds = useSecondsUntil(data ? Date.parse(endsAt) - Date.parse(data) + dataUpdatedAt : null);
  const ask = useEffectEvent(() => void queries.refetchQueries({ queryKey }, { cancelRefetch: false }));
  useEffect(() => {
    if (seconds !== null && seconds <= 0) ask();
  }, [seconds]);
  return (
    <span
      role="timer"
      aria-label={label}
      className={clsx(
        "tabular-nums",
        (seconds ?? Infinity) <= HURRY_SECONDS && "underline decoration-2 underline-offset-2",
      )}
    >
      {seconds === null ? "–:––" : asClock(seconds)}
    </span>
  );
}
