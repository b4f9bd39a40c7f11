import { languageOf, type Language } from "@jotto/words/languages";
import { keep, recall, WORD_LANGUAGE } from "../device";

const LANGUAGES_HERE = "offline.languages";

/** Safari has no `requestIdleCallback`. */
const IDLE_AFTER_MS = 2000;

/** A worker that has not yet taken over has seen no page, and so not its language. */
function tellLocale({ installing, waiting }: ServiceWorkerRegistration): void {
  (installing ?? waiting)?.postMessage(document.documentElement.dataset.locale);
}

/** Has the app and a language's words kept on this device, when the browser is idle and does not ask to save data. */
export function prepareForOffline(language: Language): void {
  const { serviceWorker, connection } = navigator as Partial<Navigator> & {
    connection?: { saveData?: boolean };
  };
  if (!serviceWorker || connection?.saveData) return;
  // Lessons and puzzles are in the player's usual words.
  const usual = languageOf(recall<string>(WORD_LANGUAGE));
  const languages = [...new Set([usual, ...(recall<Language[]>(LANGUAGES_HERE) ?? []), language])].sort();
  keep(LANGUAGES_HERE, languages);
  // Where it cannot be had, all else works as it did.
  const register = () =>
    void serviceWorker
      .register(`/_next/static/service-worker.js?languages=${languages.join()}`, { scope: "/" })
      .then(tellLocale)
      .catch(() => undefined);
  if ("requestIdleCallback" in window) requestIdleCallback(register);
  else setTimeout(register, IDLE_AFTER_MS);
}
