// What this browser keeps between visits. Storage can be full or forbidden, and play then goes on without it.

export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(`jotto.${key}`) ?? "null") as T | null;
  } catch {
    return null;
  }
}

/** Null forgets. False when it could not be kept. */
export function keep(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(`jotto.${key}`);
    else localStorage.setItem(`jotto.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The browser tells only the other tabs of a change. This tells the watchers in this one. */
export const tellWatchers = () => void dispatchEvent(new Event("storage"));

export function watchDevice(notify: () => void): () => void {
  addEventListener("storage", notify);
  return () => removeEventListener("storage", notify);
}

export function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(`jotto.${prefix}`) ? key.slice("jotto.".length) : [],
    );
  } catch {
    return [];
  }
}

/** Under this prefix is all that belongs to one player, and so goes when they do. */
export const PERSONAL = "player.";

export const forgetPlayer = () => keysUnder(PERSONAL).forEach((key) => keep(key, null));

/** The player's, for when there is no server to ask. */
export const WORD_LANGUAGE = "word-language";

/** Kept under "account" while nobody is signed in. */
export const NOBODY = "nobody";

export const UNSENT_LESSONS = `${PERSONAL}unsent-lessons`;

/** As it was at the last puzzle that the server rated. */
export const PUZZLE_RATING = `${PERSONAL}puzzle.rating`;

export const PUSH_CHOICES = `${PERSONAL}push`;

/** Whoever is signing in through another site has said that the guest here is somebody else. */
export const NOT_THE_GUEST = "not-the-guest";

/** Under this prefix are the words and rules that were last chosen for each kind of game. */
export const WORD_CHOICES = `${PERSONAL}words.`;
