import { setApart } from "@jotto/engine/rules";
import { describeTime, plural } from "@/ui/plural";
import type { Outputs } from "@/client/trpc";
import { nameIfNotEnglish } from "../words/word-list";

export type Race = Outputs["race"]["get"];
export type Racer = Race["players"][number];
export type RaceSummary = Outputs["race"]["mine"][number];

/** "3 rounds of 5 minutes · Week 3". */
export const describeRace = ({ rounds, seconds, listName, variant }: RaceSummary) =>
  [
    `${plural(rounds, "round")} of ${describeTime(seconds)}`,
    listName ? setApart(listName) : nameIfNotEnglish(variant.language),
  ]
    .filter(Boolean)
    .join(" · ");

export const describeRound = ({ round, rounds }: RaceSummary) => `Round ${round} of ${rounds}`;

export const hasFinished = ({ latest }: Racer) => latest !== null && latest.status !== "playing";

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (rank: number) =>
  `${rank}${ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th"}`;
