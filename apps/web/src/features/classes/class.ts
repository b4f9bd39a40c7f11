import type { Outputs } from "@/client/trpc";

export type Grid = Outputs["class"]["grid"];
export type Pupil = Grid["pupils"][number];
export type ClassSettings = Grid["settings"];
