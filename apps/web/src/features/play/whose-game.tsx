// A class's devices are shared, so its games say whose they are.
import { lazy, Suspense } from "react";
import type { GameSummary } from "./game";

const PupilBar = lazy(() => import("./pupil-bar"));

export const WhoseGame = ({ game }: { game: GameSummary }) =>
  game.classId && (
    <Suspense fallback={<div className="h-10" />}>
      <PupilBar game={game} />
    </Suspense>
  );
