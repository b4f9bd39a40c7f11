import { RowLink } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { describeRace, describeRound, type RaceSummary } from "./race";

export function RaceRow({ race }: { race: RaceSummary }) {
  const t = useTranslator();
  const progress = race.round > 0 ? describeRound(t, race) : t("race.notBegun");
  const standing = race.status === "finished" ? t("race.finished") : progress;
  return (
    <RowLink
      href={`/race/${race.id}`}
      title={t("race.raceCode", { code: race.code ?? "" })}
      note={describeRace(t, race)}
      aside={standing}
    />
  );
}
