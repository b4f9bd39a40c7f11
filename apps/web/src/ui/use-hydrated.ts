import { useSyncExternalStore } from "react";

const never = () => () => {};

/** False in the server's HTML, and true once the browser has taken over. */
export const useHydrated = () =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
