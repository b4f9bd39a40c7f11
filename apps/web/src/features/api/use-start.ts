import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useRef, useTransition } from "react";
import { messageOf } from "./failures";

/** Starts something, and goes to its page. It stays busy until that shows, so a double tap starts only one. */
export function useStart<Input>(
  page: "play" | "duel" | "challenge" | "race" | "teach",
  create: (input: Input) => Promise<{ id: string }>,
) {
  const router = useRouter();
  const [going, startGoing] = useTransition();
  // A second tap can come before the next render.
  const starting = useRef(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (input: Input) => create(input),
    onSettled: () => (starting.current = false),
  });
  function start(input: Input) {
    if (starting.current || going) return;
    starting.current = true;
    // Given here, it is skipped if the player has gone elsewhere while waiting.
    mutate(input, { onSuccess: ({ id }) => startGoing(() => router.push(`/${page}/${id}`)) });
  }
  return { start, busy: isPending || going, failure: messageOf(error) };
}
