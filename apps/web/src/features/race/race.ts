import { setApart } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { describeTime } from "@/ui/duration";
import type { Outputs } from "@/client/trpc";
import { nameIfForeign } from "../words/word-list";

export type Race = Outputs["race"]["get"];
export type Racer = Race["players"][number];
export type RaceSummary = Outputs["race"]["mine"][number];

/** "3 rounds of 5 minutes · Week 3". */
export const describeRace = (t: Translator, { rounds, seconds, listName, variant }: RaceSummary) =>
  [
    t("race.roundsOfTime", { rounds, time: describeTime(t, seconds) }),
    listName ? setApart(listName) : nameIfForeign(t, variant.language),
  ]
    .filter(Boolean)
    .join(" · ");

export const describeRound = (t: Translator, { round, rounds }: RaceSummary) =>
  t("race.roundOfRounds", { round, rounds });

export const hasFinished = ({ latest }: Racer) => latest !== null && latest.status !== "playing";

/** Those who have not left, in the order that they joined. */
export const stillInRoom = (players: readonly Racer[]) =>
  players.filter(({ gone }) => !gone).toSorted((a, b) => a.position - b.position);
