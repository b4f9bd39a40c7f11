// A class's devices are shared, so its games say whose they are, and can leave for another device.
import { lazy, Suspense } from "react";
import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import type { GameSummary } from "./game";

const PupilBar = lazy(() => import("./pupil-bar"));

export const WhoseGame = ({ game }: { game: GameSummary }) =>
  game.classId && (
    <Suspense fallback={<div className="h-10" />}>
      <PupilBar game={game} />
    </Suspense>
  );

export function GameGone({ game: { classId } }: { game: GameSummary }) {
  return (
    <Page
      narrow
      title="This game is not here any more"
      lead={classId && "Go back to your class, and carry on from there."}
    >
      <ButtonLink look="primary" href={classId ? `/class/${classId}` : "/"}>
        {classId ? "Back to my class" : "Play a game"}
      </ButtonLink>
    </Page>
  );
}
