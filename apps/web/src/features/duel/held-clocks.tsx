import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { Clock } from "../board/clock";
import { opponentOf, type Duel } from "./duel";

/** Tells the player who arrived first that the clocks wait for their opponent. */
export function HeldClocks({ duel }: { duel: Duel }) {
  const t = useTranslator();
  const { id: duelId, startsBy, opponent, opponentHere } = duel;
  const trpc = useTRPC();
  const callOff = useMutation(trpc.duel.callOff.mutationOptions());
  if (!startsBy || opponent.strategy || opponentHere) return null;
  return (
    <>
      <p className="flex items-center justify-between gap-2 rounded-lg bg-highlight py-1 pr-1 pl-2.5 text-[13px] leading-4 md:text-base">
        <span className="wrap-anywhere">
          {t.rich("duel.clocksStartWhenHere", {
            name: opponentOf(t, duel),
            clock: () => (
              <Clock
                label={t("duel.timeLeftForThem")}
                endsAt={startsBy}
                queryKey={trpc.duel.get.queryKey({ duelId })}
              />
            ),
          })}
        </span>
        <Button
          small
          className="shrink-0"
          busy={callOff.isPending}
          onClick={() => callOff.mutate({ duelId })}
        >
          {t("duel.callItOff")}
        </Button>
      </p>
      <Notice>{messageOf(t, callOff.error)}</Notice>
    </>
  );
}
