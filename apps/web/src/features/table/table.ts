// Pass and play: the people who share this device, their score, and the current round.
import { rolesIn, wordsToHunt } from "@jotto/engine/table";
import type { Translator } from "@jotto/messages";
import type { Language } from "@jotto/words/languages";
import { useMemo, useSyncExternalStore } from "react";
import { writeStored, PERSONAL, readStored, notifyStorageWatchers, watchStorage } from "@/client/storage";
import { askEngine, storageFullError } from "@/client/offline/engine";
import { forgetGame, storeGame } from "@/client/offline/games";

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

/** Every tab shows the same one. */
export function useTable(): Table | null {
  const json = useSyncExternalStore(
    watchStorage,
    () => JSON.stringify(readStored(KEY)),
    () => "null",
  );
  return useMemo(() => JSON.parse(json) as Table | null, [json]);
}

function save(t: Translator, table: Table): void {
  const finishedIds = readStored<Table>(KEY)?.gameIds.filter((id) => !table.gameIds.includes(id));
  if (!writeStored(KEY, table)) throw storageFullError(t);
  finishedIds?.forEach(forgetGame);
  notifyStorageWatchers();
}

export const startTable = (t: Translator, names: string[], language: Language) =>
  save(t, { names, language, points: names.map(() => 0), round: 0, hidden: [], gameIds: [] });

export async function hideWord(t: Translator, table: Table, text: string): Promise<void> {
  const { names, round, language } = table;
  const hidden = [...table.hidden, await askEngine(t, (engine) => engine.checkSecret(text, language))];
  const { hiders, hunters } = rolesIn(names.length, round);
  const games =
    hidden.length < hiders.length
      ? []
      : await askEngine(t, (engine) => engine.deal(wordsToHunt(hidden, hunters.length), language));
  if (!games.every(storeGame)) throw storageFullError(t);
  save(t, { ...table, hidden, gameIds: games.map(({ game }) => game.id) });
}

export const pointsAfter = ({ points }: Table, winners: readonly number[]) =>
  points.map((had, person) => had + Number(winners.includes(person)));

export const nextRound = (t: Translator, table: Table, winners: readonly number[]) =>
  save(t, { ...table, points: pointsAfter(table, winners), round: table.round + 1, hidden: [], gameIds: [] });
