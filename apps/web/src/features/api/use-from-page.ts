import { useState } from "react";
import { useHydrated } from "@/ui/use-hydrated";

/**
 * Options for a query whose first answer came with the page. On a first load that answer is fresh. The back
 * button brings a page back as it was, so after any navigation it is fetched again.
 */
export function useFromPage<Data>(initialData: Data) {
  const [navigated] = useState(useHydrated());
  return { initialData, gcTime: 0, refetchOnMount: navigated };
}
