import type { Difficulty, Game, ProvedMark, Strategy } from "@jotto/engine";
import type { Language } from "@jotto/words/languages";
import type { Variant } from "./choice";

/** A game's id begins with this while it is on the device. In the history it has the rest. */
export const DEVICE_PREFIX = "device-";

export const isOnDevice = (gameId: string): boolean => gameId.startsWith(DEVICE_PREFIX);

/** A game as a browser stores it. Games that an earlier release stored must still open. */
export interface DeviceGame {
  readonly id: string;
  readonly state: Game;
  /** For a puzzle, the difficulty is its level. */
  readonly choice: Omit<Variant, "language" | "bank"> & { readonly language?: Language } & (
      | { readonly mode: "player-guesses"; readonly difficulty: Difficulty }
      | { readonly mode: "computer-guesses"; readonly strategy: Strategy }
    );
  readonly marks: Partial<Record<string, ProvedMark | "maybe">>;
  readonly revision: number;
  readonly startedAt: string;
  readonly movedAt: string;
  /** The ids of every game of its round, where several people share the device. */
  readonly table?: readonly string[];
}
