import type { Outputs } from "../api/trpc";

export type Grid = Outputs["class"]["grid"];
export type Pupil = Grid["pupils"][number];
export type Way = Grid["way"];
