// What Settings holds. It belongs to the device, so guests have it too, and it outlasts signing out.
import { useSyncExternalStore } from "react";
import { writeStored, readStored, notifyStorageWatchers, watchStorage } from "./storage";

export interface Preferences {
  readonly theme: "device" | "light" | "dark";
  readonly motion: "device" | "full" | "less";
  readonly sound: boolean;
  readonly vibration: boolean;
  readonly mutesReactions: boolean;
}

/** `before-paint.ts` reads it too. */
const KEY = "preferences";

const DEFAULTS: Preferences = {
  theme: "device",
  motion: "device",
  sound: false,
  vibration: false,
  mutesReactions: false,
};

export const preferences = (): Preferences => ({ ...DEFAULTS, ...readStored<Partial<Preferences>>(KEY) });

export function allowsMotion(): boolean {
  const { motion } = preferences();
  return motion === "device" ? !matchMedia("(prefers-reduced-motion: reduce)").matches : motion === "full";
}

function change(changes: Partial<Preferences>): void {
  writeStored(KEY, { ...preferences(), ...changes });
  notifyStorageWatchers();
}

export function usePreferences() {
  // As text, since a snapshot must equal the last while nothing has changed.
  const saved = useSyncExternalStore(
    watchStorage,
    () => JSON.stringify(preferences()),
    () => JSON.stringify(DEFAULTS),
  );
  return [JSON.parse(saved) as Preferences, change] as const;
}
