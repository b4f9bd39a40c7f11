import { RowLink } from "@/ui/row-link";
import { describeRace, describeRound, type RaceSummary } from "./race";

export function RaceRow({ race }: { race: RaceSummary }) {
  const standing =
    race.status === "finished" ? "Finished" : race.round > 0 ? describeRound(race) : "Not begun";
  return (
    <RowLink
      href={`/race/${race.id}`}
      title={`Race ${race.code}`}
      note={describeRace(race)}
      aside={standing}
    />
  );
}
