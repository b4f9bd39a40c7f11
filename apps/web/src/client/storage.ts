// What this browser keeps between visits. Storage can be full or forbidden, and play then goes on without it.

export function readStored<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(`jotto.${key}`) ?? "null") as T | null;
  } catch {
    return null;
  }
}

/** A null value removes the key. Returns false if the write failed. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(`jotto.${key}`);
    else localStorage.setItem(`jotto.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The browser tells only the other tabs of a change. This tells the watchers in this one. */
export const notifyStorageWatchers = () => void dispatchEvent(new Event("storage"));

export function watchStorage(notify: () => void): () => void {
  addEventListener("storage", notify);
  return () => removeEventListener("storage", notify);
}

export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(`jotto.${prefix}`) ? key.slice("jotto.".length) : [],
    );
  } catch {
    return [];
  }
}

/** The prefix of keys that belong to one player. They are cleared when the player changes. */
export const PERSONAL = "player.";

export const forgetPlayer = () => storedKeys(PERSONAL).forEach((key) => writeStored(key, null));

/** A copy of the player's word language, for offline use. */
export const WORD_LANGUAGE = "word-language";

/** The id of the account that was last signed in here, or `NOBODY`. */
export const ACCOUNT = "account";

export const NOBODY = "nobody";

export const lastAccount = () => readStored<string>(ACCOUNT) ?? NOBODY;

export const UNSENT_LESSONS = `${PERSONAL}unsent-lessons`;

/** The player's rating after the last puzzle that the server rated. */
export const PUZZLE_RATING = `${PERSONAL}puzzle.rating`;

export const PUSH_CHOICES = `${PERSONAL}push`;

/** Set during a sign-in through another site, if the player said that the guest's games are not theirs. */
export const NOT_THE_GUEST = "not-the-guest";

/** Under this prefix are the words and rules that were last chosen for each kind of game. */
export const WORD_CHOICES = `${PERSONAL}words.`;
