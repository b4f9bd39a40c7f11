import { useMutation } from "@tanstack/react-query";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { useGoTo } from "../play/use-go-to";

export function useClassGame(shareId: string) {
  const { goTo, going } = useGoTo();
  const { mutate, isPending, error } = useMutation(
    useTRPC().class.start.mutationOptions({ onSuccess: ({ id }) => goTo(`/play/${id}`) }),
  );
  return {
    start: (name: string) => mutate({ shareId, name }),
    busy: isPending || going,
    failure: messageOf(error),
  };
}
