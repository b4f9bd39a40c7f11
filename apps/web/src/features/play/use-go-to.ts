import { useRouter } from "next/navigation";
import { useTransition } from "react";

/** `going` lasts until the new page shows, which keeps a double tap from starting two games. */
export function useGoTo() {
  const router = useRouter();
  const [going, startGoing] = useTransition();
  return { going, goTo: (path: string) => startGoing(() => router.push(path)) };
}
