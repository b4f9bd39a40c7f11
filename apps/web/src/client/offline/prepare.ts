import { languageOf, type Language } from "@jotto/words/languages";
import { writeStored, readStored, WORD_LANGUAGE } from "../storage";

const OFFLINE_LANGUAGES = "offline.languages";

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
  const usual = languageOf(readStored<string>(WORD_LANGUAGE));
  const languages = [
    ...new Set([usual, ...(readStored<Language[]>(OFFLINE_LANGUAGES) ?? []), language]),
  ].sort();
  writeStored(OFFLINE_LANGUAGES, languages);
  // If registration fails, the app still works online.
  const register = () =>
    void serviceWorker
      .register(`/_next/static/service-worker.js?languages=${languages.join()}`, { scope: "/" })
      .then(tellLocale)
      .catch(() => undefined);
  if ("requestIdleCallback" in window) requestIdleCallback(register);
  else setTimeout(register, IDLE_AFTER_MS);
}
