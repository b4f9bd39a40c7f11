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
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { stillInRoom, type Race } from "./race";

/** The one thing that moves the race on, for whoever may do it. */
function NextStep({ race: { id: raceId, status, round, hosting, mayStart } }: { race: Race }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const start = useMutation(trpc.race.start.mutationOptions());
  const end = useMutation(trpc.race.endRound.mutationOptions());
  const again = useMutation(trpc.race.again.mutationOptions());
  return (
    <>
      <Notice>{messageOf(t, start.error ?? end.error ?? again.error)}</Notice>
      {status === "waiting" && mayStart && (
        <Button look="primary" busy={start.isPending} onClick={() => start.mutate({ raceId })}>
          {round === 0 ? t("race.startTheRace") : t("race.startRound", { round: round + 1 })}
        </Button>
      )}
      {status === "playing" && hosting && (
        <ConfirmButton
          title={t("race.askEndTheRound")}
          description={t("race.everybodyStops")}
          action={t("race.endIt")}
          onConfirm={() => end.mutate({ raceId, round })}
        >
          {t("race.endTheRound")}
        </ConfirmButton>
      )}
      {status === "finished" && hosting && (
        <Button look="primary" busy={again.isPending} onClick={() => again.mutate({ raceId })}>
          {t("common.playAgain")}
        </Button>
      )}
    </>
  );
}

function RoomOptions({ race: { id: raceId, code, classId, locked, players } }: { race: Race }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const [open, setOpen] = useState(false);
  const lock = useMutation(trpc.race.lock.mutationOptions());
  const remove = useMutation(trpc.race.remove.mutationOptions());
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("race.room")}</Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={t("race.theRoom")}>
        {code && <LinkBox label={t("race.linkToJoin")} path={`/join/${code}`} />}
        <Checkbox
          label={t("race.lockTheRoom")}
          hint={t("race.nobodyNewCanJoin")}
          checked={locked}
          onChange={({ target }) => lock.mutate({ raceId, locked: target.checked })}
        />
        {players.some(({ you }) => you) && (
          <ButtonLink href={`/race/${raceId}?projector`} target="_blank">
            {t("race.openTheProjectorView")}
          </ButtonLink>
        )}
        <Notice>{messageOf(t, lock.error ?? remove.error)}</Notice>
        <ul className="divide-y border-y empty:hidden">
          {stillInRoom(players).map(({ seatId, name }) => (
            <li key={seatId} className="flex items-center justify-between gap-2 py-1 wrap-anywhere">
              {name}
              <ConfirmButton
                small
                aria-label={t("race.removeName", { name })}
                title={t("race.askRemoveName", { name: setApart(name) })}
                description={classId ? t("race.scoresAreStruckOut") : t("race.theirRoundsStay")}
                action={t("race.remove")}
                onConfirm={() => remove.mutate({ raceId, seatId })}
              >
                {t("race.remove")}
              </ConfirmButton>
            </li>
          ))}
        </ul>
      </Dialog>
    </>
  );
}

function Leave({ race, seatId }: { race: Race; seatId: string }) {
  const t = useTranslator();
  const router = useRouter();
  const leave = useMutation(
    useTRPC().race.remove.mutationOptions({ onSuccess: () => router.replace(`/join/${race.code ?? ""}`) }),
  );
  return (
    <>
      <Notice>{messageOf(t, leave.error)}</Notice>
      <ConfirmButton
        look="quiet"
        title={t("race.askLeaveTheRace")}
        description={t("race.yourRoundsStay")}
        action={t("race.leave")}
        onConfirm={() => leave.mutate({ raceId: race.id, seatId })}
      >
        {t("race.leave")}
      </ConfirmButton>
    </>
  );
}

/** On a projector the site's own bar is hidden, so there is a way home here. */
export function Controls({ race, onProjector }: { race: Race; onProjector?: boolean }) {
  const t = useTranslator();
  const you = race.players.find((player) => player.you);
  return (
    <div className="flex flex-wrap gap-2 text-base *:[[role=alert]]:basis-full">
      {/* A refusal goes when what caused it has changed. */}
      <NextStep key={`${race.round} ${race.status} ${race.players.some(({ gone }) => !gone)}`} race={race} />
      {!onProjector && race.revealed && race.gameId && (
        <ButtonLink href={`/review/${race.gameId}`}>{t("common.review")}</ButtonLink>
      )}
      {race.hosting && <RoomOptions race={race} />}
      {!race.hosting &&
        you &&
        (race.classId ? (
          <ButtonLink href={`/class/${race.classId}`}>{t("race.backToMyClass")}</ButtonLink>
        ) : (
          <Leave race={race} seatId={you.seatId} />
        ))}
      {onProjector && (
        <ButtonLink
          look="quiet"
          href={race.classId ? `/teach/${race.classId}` : "/friends"}
          className={race.classId ? undefined : "max-md:hidden"}
        >
          {t("race.back")}
        </ButtonLink>
      )}
    </div>
  );
}
