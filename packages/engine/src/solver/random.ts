import type { Turn } from "../rules";

/** Gives the next number in [0, 1). */
export type Random = () => number;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** The same seed and turns give the same numbers on any machine. Not for secrets. */
export function seededRandom(seed: number, turns: readonly Turn[] = []): Random {
  let state = scramble(seed);
  for (const { word, jots, placed } of turns) {
    for (const letter of `${word}${jots}${placed ?? ""}`)
      state = scramble(state + (letter.codePointAt(0) ?? 0));
  }
  return () => scramble((state = (state + 0x9e3779b9) >>> 0)) / 2 ** 32;
}

export const pick = <T>(items: readonly T[], random: Random): T | null =>
  items[Math.floor(random() * items.length)] ?? null;
