import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { keepFocus } from "../board/page-keys";

/** Give it a key that changes with the turn: a hint is for one turn only. */
export function Hint({ gameId }: { gameId: string }) {
  const hint = useMutation(useTRPC().game.hint.mutationOptions());
  return (
    <div className="grid max-w-[45%] shrink-0 justify-items-end text-right">
      <Button
        small
        busy={hint.isPending || hint.isSuccess}
        onMouseDown={keepFocus}
        onClick={() => hint.mutate({ gameId })}
      >
        Hint
      </Button>
      <Notice>{messageOf(hint.error)}</Notice>
      <p aria-live="polite">
        {hint.data && (
          <>
            {hint.data.whole ? "Try " : "Try a word that starts with "}
            <strong>{hint.data.letters}</strong>
          </>
        )}
      </p>
    </div>
  );
}
