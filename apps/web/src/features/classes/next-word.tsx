import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useTRPCClient } from "../api/trpc";
import { useStart } from "../api/use-start";

export function NextWord({ shareId, name }: { shareId: string; name: string }) {
  const { start, busy, failure } = useStart("play", useTRPCClient().class.start.mutate);
  return (
    <>
      <Notice>{failure}</Notice>
      <Button look="primary" busy={busy} onClick={() => start({ shareId, name })}>
        Next word
      </Button>
    </>
  );
}
