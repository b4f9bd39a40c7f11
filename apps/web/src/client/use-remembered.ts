import { useState } from "react";
import { useHydrated } from "@/ui/use-hydrated";
import { writeStored, readStored } from "./storage";

/** A choice that this device remembers. The server cannot know it, so a page begins with the default. */
export function useRemembered<T>(key: string, byDefault: T): [T, (value: T) => void] {
  const [chosen, setChosen] = useState<T | null>(null);
  const remembered = useHydrated() ? readStored<T>(key) : null;
  function choose(value: T) {
    setChosen(value);
    writeStored(key, value);
  }
  return [chosen ?? remembered ?? byDefault, choose];
}
