import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useClassGame } from "./use-class-game";

export function NextWord({ shareId, name }: { shareId: string; name: string }) {
  const { start, busy, failure } = useClassGame(shareId);
  return (
    <>
      <Notice>{failure}</Notice>
      <Button look="primary" busy={busy} onClick={() => start(name)}>
        Play again
      </Button>
    </>
  );
}
