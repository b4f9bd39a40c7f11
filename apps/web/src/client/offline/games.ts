// The games that are kept on this device, and whose they are.
import { DEVICE_PREFIX, type DeviceGame } from "@/shared/device-game";
import { keep, keysUnder, NOBODY, PERSONAL, recall, tellWatchers } from "../device";
import type { Outputs } from "../trpc";

export interface KeptGame {
  readonly game: DeviceGame;
  /** As it last looked, so that a list of games needs no engine. */
  readonly view: Outputs["game"]["inProgress"][number];
  /** Why the server would not add it to the history. */
  readonly refusal?: string;
}

export function accountHere(): string | null {
  const account = recall<string>("account") ?? NOBODY;
  return account === NOBODY ? null : account;
}

/** A guest's go with the rest of their things. An account's outlive a sign-in that ends unasked, hidden until it is back. */
const placeFor = (accountId: string | null) => (accountId ? `account-${accountId}.` : PERSONAL);

const keysHere = () =>
  [...new Set([null, accountHere()])].flatMap((owner) => keysUnder(placeFor(owner) + DEVICE_PREFIX));

const keyOf = (gameId: string) => keysHere().find((key) => key.endsWith(`.${gameId}`));

export const findGame = (gameId: string) => recall<KeptGame>(keyOf(gameId) ?? "");

/** False when there is no room for it. A table's games are nobody's own. */
export const keepGame = (kept: KeptGame): boolean =>
  keep(keyOf(kept.game.id) ?? placeFor(kept.game.table ? null : accountHere()) + kept.game.id, kept);

export function keepRefused(kept: KeptGame, refusal: string): void {
  keepGame({ ...kept, refusal });
  tellWatchers();
}

export function forgetGame(gameId: string): void {
  keep(keyOf(gameId) ?? "", null);
  tellWatchers();
}

/** Those that the player has played alone, the latest first. */
export const ownGames = (): KeptGame[] =>
  keysHere()
    .flatMap((key) => recall<KeptGame>(key) ?? [])
    .filter(({ game }) => !game.table)
    .sort((a, b) => b.game.movedAt.localeCompare(a.game.movedAt));

export const forgetOwnGames = () => ownGames().forEach(({ game }) => forgetGame(game.id));
