import { useSearchParams } from "next/navigation";

/** The step, from 0 to `last`, and a way to the next. It is in the address, so that Back and a reload keep the place. */
export function useStep(last: number) {
  const search = useSearchParams();
  // The address counts from 1.
  const asked = Math.trunc(Number(search.get("step"))) || 1;
  const step = Math.min(last, Math.max(0, asked - 1));
  function goOn() {
    const next = new URLSearchParams(search);
    next.set("step", String(step + 2));
    history.pushState(null, "", `?${next}`);
  }
  return { step, goOn };
}
