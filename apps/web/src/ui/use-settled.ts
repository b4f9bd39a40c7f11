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
