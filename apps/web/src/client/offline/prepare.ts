import type { Language } from "@jotto/words/languages";
import { keep, recall } from "../device";

const LANGUAGES_HERE = "offline.languages";

/** Safari has no `requestIdleCallback`. */
const IDLE_AFTER_MS = 2000;

/** Has the app and a language's words kept on this device, when the browser is idle and does not ask to save data. */
export function prepareForOffline(language: Language): void {
  const { serviceWorker, connection } = navigator as Partial<Navigator> & {
    connection?: { saveData?: boolean };
  };
  if (!serviceWorker || connection?.saveData) return;
  // Lessons are in English.
  const languages = [...new Set(["en", ...(recall<Language[]>(LANGUAGES_HERE) ?? []), language])].sort();
  keep(LANGUAGES_HERE, languages);
  // Where it cannot be had, all else works as it did.
  const register = () =>
    void serviceWorker
      .register(`/_next/static/service-worker.js?languages=${languages.join()}`, { scope: "/" })
      .catch(() => undefined);
  if ("requestIdleCallback" in window) requestIdleCallback(register);
  else setTimeout(register, IDLE_AFTER_MS);
}
