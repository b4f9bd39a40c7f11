// These go into the page as their own source, to run before it is drawn. So none may use anything outside itself.
import type { Preferences } from "./preferences";

declare global {
  interface Window {
    /** What has been typed since the last click, outside any field. Missing after a "not found" page, which runs none of these. */
    earlyKeys?: { key: string; time: number }[];
    /** The browser's offer to install the app, if it has made one. */
    installPrompt?: Event & { prompt: () => Promise<unknown> };
  }
}

/** Sets the theme and the motion, now and whenever any tab changes them. */
export function followPreferences(paper: Partial<Record<Preferences["theme"], string>>): void {
  const themeColor = document.createElement("meta");
  themeColor.name = "theme-color";
  function apply() {
    try {
      const saved = JSON.parse(localStorage.getItem("jotto.preferences") ?? "null") as Preferences | null;
      if (!saved) return;
      Object.assign(document.documentElement.dataset, { theme: saved.theme, motion: saved.motion });
      themeColor.content = paper[saved.theme] ?? "";
      if (themeColor.content) document.head.prepend(themeColor);
      else themeColor.remove();
    } catch {
      // Storage is forbidden, so the device's own settings apply.
    }
  }
  apply();
  addEventListener("storage", apply);
}

/** Keeps the keys that are typed while a board is on its way, or is drawn and has no script yet. */
export function keepEarlyKeys(): void {
  window.earlyKeys = [];
  function forget({ target }: Event) {
    // Enter presses the button that started the game again, while that is busy.
    if (!(target as Element).closest("[aria-disabled=true], [data-guess]")) window.earlyKeys = [];
  }
  addEventListener("click", forget, { capture: true });
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, timeStamp } = event;
    const field = (target as Element).closest("input, textarea, select");
    const isGuessFieldWithoutScript = field?.matches("body:not([data-ready]) [data-guess]");
    if (field && !isGuessFieldWithoutScript) return;
    if (ctrlKey || metaKey || !/^(\p{L}|Backspace|Enter)$/u.test(key)) return;
    if (isGuessFieldWithoutScript) event.preventDefault();
    window.earlyKeys = [...(window.earlyKeys ?? []).slice(-40), { key, time: timeStamp }];
  });
}

/** The browser offers this as the page loads. It is held back until the player has won a game. */
export function keepInstallPrompt(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    window.installPrompt = event as Window["installPrompt"];
  });
}
