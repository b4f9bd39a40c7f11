import { setApart } from "@jotto/engine/rules";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { Dialog } from "@/ui/dialog";
import { Checkbox } from "@/ui/fields";
import { LinkBox } from "@/ui/link-box";
import { Notice } from "@/ui/notice";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import type { Race } from "./race";

/** The one thing that moves the race on, for whoever may do it. */
function NextStep({ race: { id: raceId, status, round, hosting, mayStart } }: { race: Race }) {
  const trpc = useTRPC();
  const start = useMutation(trpc.race.start.mutationOptions());
  const end = useMutation(trpc.race.endRound.mutationOptions());
  const again = useMutation(trpc.race.again.mutationOptions());
  return (
    <>
      <Notice>{messageOf(start.error ?? end.error ?? again.error)}</Notice>
      {status === "waiting" && mayStart && (
        <Button look="primary" busy={start.isPending} onClick={() => start.mutate({ raceId })}>
          {round === 0 ? "Start the race" : `Start round ${round + 1}`}
        </Button>
      )}
      {status === "playing" && hosting && (
        <ConfirmButton
          title="End the round?"
          description="Everybody stops, and the word is shown."
          action="End it"
          onConfirm={() => end.mutate({ raceId, round })}
        >
          End the round
        </ConfirmButton>
      )}
      {status === "finished" && hosting && (
        <Button look="primary" busy={again.isPending} onClick={() => again.mutate({ raceId })}>
          Again
        </Button>
      )}
    </>
  );
}

function RoomOptions({ race: { id: raceId, code, classId, locked, players } }: { race: Race }) {
  const trpc = useTRPC();
  const [open, setOpen] = useState(false);
  const lock = useMutation(trpc.race.lock.mutationOptions());
  const remove = useMutation(trpc.race.remove.mutationOptions());
  return (
    <>
      <Button onClick={() => setOpen(true)}>Room</Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="The room">
        {code && <LinkBox label="Link to join" path={`/join/${code}`} />}
        <Checkbox
          label="Lock the room"
          hint="Nobody new can join, and nobody that you remove can come back."
          checked={locked}
          onChange={({ target }) => lock.mutate({ raceId, locked: target.checked })}
        />
        {players.some(({ you }) => you) && (
          <ButtonLink href={`/race/${raceId}?projector`} target="_blank">
            Open the projector view
          </ButtonLink>
        )}
        <Notice>{messageOf(lock.error ?? remove.error)}</Notice>
        <ul className="divide-y border-y empty:hidden">
          {players
            .filter(({ gone }) => !gone)
            .toSorted((a, b) => a.position - b.position)
            .map(({ seatId, name }) => (
              <li key={seatId} className="flex items-center justify-between gap-2 py-1 wrap-anywhere">
                {name}
                <ConfirmButton
                  small
                  aria-label={`Remove ${name}`}
                  title={`Remove ${setApart(name)}?`}
                  description={
                    classId
                      ? "Their scores are struck out of this race."
                      : "Rounds that they have finished stay in the results, without their name."
                  }
                  action="Remove"
                  onConfirm={() => remove.mutate({ raceId, seatId })}
                >
                  Remove
                </ConfirmButton>
              </li>
            ))}
        </ul>
      </Dialog>
    </>
  );
}

function Leave({ race, seatId }: { race: Race; seatId: string }) {
  const router = useRouter();
  const leave = useMutation(
    useTRPC().race.remove.mutationOptions({ onSuccess: () => router.replace(`/join/${race.code ?? ""}`) }),
  );
  return (
    <>
      <Notice>{messageOf(leave.error)}</Notice>
      <ConfirmButton
        look="quiet"
        title="Leave the race?"
        description="Rounds that you have finished stay in the results. Somebody else can then join on this device."
        action="Leave"
        onConfirm={() => leave.mutate({ raceId: race.id, seatId })}
      >
        Leave
      </ConfirmButton>
    </>
  );
}

/** On a wall the site's own bar is hidden, so there is a way home here. */
export function Controls({ race, onAWall }: { race: Race; onAWall?: boolean }) {
  const you = race.players.find((player) => player.you);
  return (
    <div className="flex flex-wrap gap-2 text-base *:[[role=alert]]:basis-full">
      {/* A refusal goes when what caused it has changed. */}
      <NextStep key={`${race.round} ${race.status} ${race.players.some(({ gone }) => !gone)}`} race={race} />
      {!onAWall && race.revealed && race.gameId && (
        <ButtonLink href={`/review/${race.gameId}`}>Review</ButtonLink>
      )}
      {race.hosting && <RoomOptions race={race} />}
      {!race.hosting &&
        you &&
        (race.classId ? (
          <ButtonLink href={`/class/${race.classId}`}>Back to my class</ButtonLink>
        ) : (
          <Leave race={race} seatId={you.seatId} />
        ))}
      {onAWall && (
        <ButtonLink
          look="quiet"
          href={race.classId ? `/teach/${race.classId}` : "/friends"}
          className={race.classId ? undefined : "max-md:hidden"}
        >
          Back
        </ButtonLink>
      )}
    </div>
  );
}
