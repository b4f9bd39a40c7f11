// On every screen of a class: who is playing, the way to hand over, and the teacher's call to a race.
import type { Translator } from "@jotto/messages";
import { useMutation, useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useState } from "react";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { navigateAsNewViewer } from "../account/session";
import { classPathOf, noteClassLeft } from "@/client/class-link";
import { messageOf } from "@/client/failures";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useLive } from "@/client/use-live";
import { useStart } from "@/client/use-start";
import type { GameSummary } from "./game";

const PicturesDialog = lazy(() => import("./pictures"));

export function PlayingAs({ classId, name, progress }: { classId: string; name: string; progress?: string }) {
  const t = useTranslator();
  const leave = useMutation(
    useTRPC().class.leave.mutationOptions({
      meta: { skipsRefresh: true },
      onSuccess() {
        noteClassLeft(classId);
        navigateAsNewViewer(classPathOf(classId));
      },
    }),
  );
  return (
    <div>
      <p className="flex items-center justify-between gap-2 rounded-md bg-wash pl-2.5 text-sm">
        <span className="min-w-0 grow truncate">
          {t.rich("pupil.playingAs", {
            name: () => (
              <strong>
                <bdi>{name}</bdi>
              </strong>
            ),
          })}
        </span>{" "}
        {progress && <span className="shrink-0 text-faded">{progress}</span>}{" "}
        <button
          type="button"
          className="link min-h-9 shrink-0 px-2.5"
          onClick={() => leave.mutate({ shareId: classId })}
        >
          {t("pupil.notYou")}
        </button>
      </p>
      <Notice>{messageOf(t, leave.error)}</Notice>
    </div>
  );
}

/** For a pupil who is at this device and has no pictures yet. If they put it off, the next screen asks again. */
export function AskForPictures({ id: shareId, pupil }: Outputs["class"]["get"]) {
  const t = useTranslator();
  const [putOff, setPutOff] = useState(false);
  const { mutate, isPending, isSuccess, error } = useMutation(
    useTRPC().class.choosePictures.mutationOptions(),
  );
  if (!pupil || pupil.hasPictures || putOff || isSuccess) return null;
  return (
    <Suspense>
      <PicturesDialog
        name={pupil.name}
        asking="choose"
        busy={isPending}
        failure={messageOf(t, error)}
        onDone={(pictures) => mutate({ shareId, pictures })}
        onClose={() => setPutOff(true)}
      />
    </Suspense>
  );
}

function describeProgress(
  t: Translator,
  { pupil, wordCount }: Outputs["class"]["get"],
  gameId: string,
): string | undefined {
  if (!pupil) return undefined;
  const isPractice = pupil.results?.every((result) => result.gameId !== gameId);
  return isPractice ? t("pupil.practice") : t("pupil.doneOfWords", { done: pupil.done, count: wordCount });
}

function InLesson({ shareId, gameId, name }: Record<"shareId" | "gameId" | "name", string>) {
  const t = useTranslator();
  const options = useTRPC().class.get.queryOptions({ shareId });
  const { data, error } = useQuery(options);
  useLive([options.queryKey]);
  const { start, busy, failure } = useStart("race", useTRPCClient().class.joinRace.mutate);
  return (
    <>
      <PlayingAs classId={shareId} name={name} progress={data && describeProgress(t, data, gameId)} />
      <div aria-live="polite">
        {data?.raceId && !error && (
          <p className="mt-1 flex items-center justify-between gap-2 rounded-md bg-highlight pl-2.5 text-sm font-semibold">
            {t("pupil.classIsRacing")}{" "}
            <Button small look="primary" busy={busy} onClick={() => start({ shareId, after: gameId })}>
              {t("pupil.joinIn")}
            </Button>
          </p>
        )}
        <Notice>{failure}</Notice>
        {data && <AskForPictures {...data} />}
      </div>
    </>
  );
}

export default function PupilBar({ game: { id, classId, matchId, alias } }: { game: GameSummary }) {
  // The teacher may put the name right, and the pupil may go on at another device.
  useLive([useTRPC().game.get.queryKey({ gameId: id })]);
  if (!classId) return null;
  const name = alias ?? "";
  return (
    <div className="pt-1">
      {matchId ? (
        <PlayingAs {...{ classId, name }} />
      ) : (
        <InLesson shareId={classId} gameId={id} name={name} />
      )}
    </div>
  );
}
