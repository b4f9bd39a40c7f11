import type { GameKind } from "@jotto/database";
import type { Kind } from "@/server/games/kind";
import { challengeKind } from "./challenge/challenge";
import { dailyKind } from "./daily/daily";
import { duelKind } from "./duel/kind";
import { lessonKind } from "./lesson/kind";
import { puzzleKind } from "./puzzle/puzzle";
import { raceKind } from "./race/kind";
import { casualKind, rankedKind } from "./solo/kind";

/** Every kind of game. The process hands this to the runtime, through which lower code reaches it. */
export const KINDS: Record<GameKind, Kind> = {
  casual: casualKind,
  ranked: rankedKind,
  daily: dailyKind,
  puzzle: puzzleKind,
  challenge: challengeKind,
  duel: duelKind,
  race: raceKind,
  class: lessonKind,
};
