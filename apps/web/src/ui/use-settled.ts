import { useEffect, useState } from "react";

/** `value`, once it has stopped changing for a moment. */
export function useSettled<T>(value: T, milliseconds: number, atFirst = value): T {
  const [settled, setSettled] = useState(atFirst);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}

/** The second tap of a double tap comes within this. */
export const DOUBLE_TAP_MS = 400;
