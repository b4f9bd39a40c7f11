import { Notice } from "@/ui/notice";
import { plural } from "@/ui/plural";
import { RowButton, RowLink, Rows } from "@/ui/row-link";
import { useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { here, useToday, type Today } from "../play/today";
import { describeStanding } from "../play/vocabulary";

const describeToday = (today?: Today) =>
  (today?.game ? `${describeStanding(today.game)}.` : "The same word for everyone. One try.") +
  (today?.streak ? ` Streak: ${plural(today.streak, "day")}.` : "");

/** For the home page: one tap plays it, or shows how everyone did. */
export function TodayRow() {
  const today = useToday().data;
  const { start, failure } = useStart("play", useTRPCClient().daily.start.mutate);
  const row = { title: `Daily word${today ? ` #${today.number}` : ""}`, note: describeToday(today) };
  return (
    <>
      <Rows>
        {(today?.game?.status ?? "playing") === "playing" ? (
          <RowButton {...row} aside="Play" onClick={() => start(here())} />
        ) : (
          <RowLink {...row} aside="Results" href="/daily" />
        )}
      </Rows>
      <Notice>{failure}</Notice>
    </>
  );
}
