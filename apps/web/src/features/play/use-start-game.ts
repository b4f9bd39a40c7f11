import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import type { GameChoice } from "./game";

/** Starts a game and goes to it. It stays busy until the new page shows, so a double tap starts one game. */
export function useStartGame() {
  const router = useRouter();
  const [going, go] = useTransition();
  const { mutate, isPending, error } = useMutation(
    useTRPC().game.start.mutationOptions({ onSuccess: ({ id }) => go(() => router.push(`/play/${id}`)) }),
  );
  return {
    start: (choice: GameChoice) => mutate(choice),
    busy: isPending || going,
    failure: messageOf(error),
  };
}
