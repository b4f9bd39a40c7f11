import type { Inputs, Outputs } from "../api/trpc";

export type Game = Outputs["game"]["get"];
export type GameSummary = Outputs["game"]["inProgress"][number];
export type GameChoice = Inputs["game"]["start"];
