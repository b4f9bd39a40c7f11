// The people round this device, their score, and the round that they are in.
import { rolesIn, wordsToHunt } from "@jotto/engine/table";
import type { Translator } from "@jotto/messages";
import type { Language } from "@jotto/words/languages";
import { useMemo, useSyncExternalStore } from "react";
import { keep, PERSONAL, recall } from "@/client/device";
import { askEngine, noRoom } from "@/client/offline/engine";
import { forgetGame, keepGame } from "@/client/offline/games";

export interface Table {
  readonly names: readonly string[];
  readonly language: Language;
  /** From the rounds before this one. */
  readonly points: readonly number[];
  readonly round: number;
  /** The words that have been hidden in this round so far. */
  readonly hidden: readonly string[];
  /** The hunters' games, once every word is hidden. */
  readonly gameIds: readonly string[];
}

const KEY = `${PERSONAL}table`;

function watch(notify: () => void) {
  addEventListener("storage", notify);
  return () => removeEventListener("storage", notify);
}

/** Every tab shows the same one. */
export function useTable(): Table | null {
  const json = useSyncExternalStore(
    watch,
    () => JSON.stringify(recall(KEY)),
    () => "null",
  );
  return useMemo(() => JSON.parse(json) as Table | null, [json]);
}

function save(t: Translator, table: Table): void {
  const over = recall<Table>(KEY)?.gameIds.filter((id) => !table.gameIds.includes(id));
  if (!keep(KEY, table)) throw noRoom(t);
  over?.forEach(forgetGame);
  // A browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}

export const sitDown = (t: Translator, names: string[], language: Language) =>
  save(t, { names, language, points: names.map(() => 0), round: 0, hidden: [], gameIds: [] });

export async function hideWord(t: Translator, table: Table, text: string): Promise<void> {
  const { names, round, language } = table;
  const hidden = [...table.hidden, await askEngine(t, (engine) => engine.checkSecret(text, language))];
  const { hiders, hunters } = rolesIn(names.length, round);
  const games =
    hidden.length < hiders.length
      ? []
      : await askEngine(t, (engine) => engine.deal(wordsToHunt(hidden, hunters.length), language));
  if (!games.every(keepGame)) throw noRoom(t);
  save(t, { ...table, hidden, gameIds: games.map(({ game }) => game.id) });
}

export const pointsAfter = ({ points }: Table, winners: readonly number[]) =>
  points.map((had, person) => had + Number(winners.includes(person)));

export const nextRound = (t: Translator, table: Table, winners: readonly number[]) =>
  save(t, { ...table, points: pointsAfter(table, winners), round: table.round + 1, hidden: [], gameIds: [] });
