import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "./failures";

/** Starts something, and goes to its page. It stays busy until that shows. */
export function useStart<Input>(
  page: "play" | "duel" | "challenge" | "race" | "teach" | "lists",
  create: (input: Input) => Promise<{ id: string }>,
) {
  const t = useTranslator();
  const router = useRouter();
  const [going, startGoing] = useTransition();
  const { mutate, isPending, error, reset } = useMutation({ mutationFn: (input: Input) => create(input) });
  const busy = isPending || going;
  function start(input: Input) {
    if (busy) return;
    // An `onSuccess` passed to `mutate` is skipped if the player has left the page meanwhile.
    mutate(input, { onSuccess: ({ id }) => startGoing(() => router.push(`/${page}/${id}`)) });
  }
  return { start, busy, failure: messageOf(t, error), dismissFailure: reset };
}
