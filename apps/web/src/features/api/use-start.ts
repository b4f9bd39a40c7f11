import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { messageOf } from "./failures";

/** Starts something, and goes to its page. It stays busy until that shows, so a double tap starts only one. */
export function useStart<Input>(
  page: "play" | "duel" | "challenge",
  create: (input: Input) => Promise<{ id: string }>,
) {
  const router = useRouter();
  const [going, startGoing] = useTransition();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (input: Input) => create(input),
    onSuccess: ({ id }) => startGoing(() => router.push(`/${page}/${id}`)),
  });
  return { start: mutate, busy: isPending || going, failure: messageOf(error) };
}
