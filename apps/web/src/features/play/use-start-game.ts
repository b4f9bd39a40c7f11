import { useMutation } from "@tanstack/react-query";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import type { GameChoice } from "./game";
import { useGoTo } from "./use-go-to";

export function useStartGame() {
  const { goTo, going } = useGoTo();
  const { mutate, isPending, error } = useMutation(
    useTRPC().game.start.mutationOptions({ onSuccess: ({ id }) => goTo(`/play/${id}`) }),
  );
  return {
    start: (choice: GameChoice) => mutate(choice),
    busy: isPending || going,
    failure: messageOf(error),
  };
}
