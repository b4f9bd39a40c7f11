"use client";

// The one page that the service worker stores. It stands in for any address, and draws what works there with no server.
import type { Lesson } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { useQuery } from "@tanstack/react-query";
import { usePathname, useSearchParams } from "next/navigation";
import { Suspense, useEffect, type ReactNode } from "react";
import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { useHydrated } from "@/ui/use-hydrated";
import { codeOf, messageOf } from "@/client/failures";
import { DeviceProvider } from "@/client/offline/provider";
import { useTRPC } from "@/client/trpc";
import { DEVICE_PREFIX, isOnDevice } from "@/shared/device-game";
import { Settings } from "../me/settings";
import { AnalysisBoard } from "../analysis/analysis-board";
import { FirstGame } from "../learn/first-game";
import { HowToPlay } from "../learn/how-to-play";
import { Learn } from "../learn/learn";
import { LessonPage } from "../learn/lesson-page";
import { Play } from "../play/play";
import { ReviewPage } from "../review/review-page";
import { LESSON_IDS } from "../review/slips";
import { useWordLanguage } from "../shell/viewer";
import { ScoreSheet } from "../table/score-sheet";
import { TablePage } from "../table/table-page";
import { NeedsServer } from "./needs-server";
import { OfflineHome } from "./offline-home";

function Failure({ error }: { error: { message: string } | null }) {
  const t = useTranslator();
  if (!error) return null;
  return (
    <Page narrow title={t("offline.thatDidNotOpen")} lead={messageOf(t, error)}>
      <ButtonLink look="primary" href="/">
        {t("common.home")}
      </ButtonLink>
    </Page>
  );
}

function DeviceGame({ page, gameId }: { page: "play" | "review"; gameId: string }) {
  const { data: game, error } = useQuery(useTRPC().game.get.queryOptions({ gameId }));
  const hasLeft = codeOf(error) === "NOT_FOUND";
  useEffect(() => {
    // The game has been uploaded, and the server has it under its id without the prefix.
    if (hasLeft) location.replace(`/${page}/${gameId.slice(DEVICE_PREFIX.length)}`);
  }, [hasLeft, page, gameId]);
  if (hasLeft) return null;
  if (!game) return <Failure error={error} />;
  return page === "play" ? <Play initial={game} /> : <ReviewPage initial={game} />;
}

function OfflineLearn() {
  const trpc = useTRPC();
  const { data: rungs, error } = useQuery(trpc.ladder.get.queryOptions());
  const levels = useQuery(trpc.puzzle.progress.queryOptions()).data;
  return rungs && levels ? <Learn {...{ rungs, levels }} rating={null} /> : <Failure error={error} />;
}

function OfflineLesson({ lesson }: { lesson: Lesson }) {
  const trpc = useTRPC();
  const seed = Number(useSearchParams().get("set"));
  useEffect(() => {
    if (!seed) history.replaceState(null, "", `?set=${Math.ceil(Math.random() * 999_999)}`);
  }, [seed]);
  const rungs = useQuery(trpc.ladder.get.queryOptions()).data;
  const { data: positions, error } = useQuery(
    trpc.ladder.exercises.queryOptions(
      { lesson, seed, language: useWordLanguage() },
      { enabled: seed > 0, staleTime: "static" },
    ),
  );
  return rungs && positions ? <LessonPage {...{ lesson, positions, rungs }} /> : <Failure error={error} />;
}

function screenAt(t: Translator, path: string): [screen: ReactNode, title?: string] {
  const [, page = "", id = ""] = path.split("/");
  if ((page === "play" || page === "review") && isOnDevice(id))
    return [<DeviceGame page={page} gameId={id} />, page === "play" ? t("place.play") : t("common.review")];
  const lesson = page === "learn" && LESSON_IDS.find((known) => known === id);
  if (lesson) return [<OfflineLesson lesson={lesson} />, t("title.lesson")];
  switch (path) {
    case "/":
    case "/offline":
      return [<OfflineHome />];
    case "/learn":
      return [<OfflineLearn />, t("place.learn")];
    case "/learn/first-game":
      return [<FirstGame />, t("title.guidedGame")];
    case "/analysis":
      return [<AnalysisBoard />, t("title.analysisBoard")];
    case "/how-to-play":
      return [<HowToPlay />, t("title.howToPlay")];
    case "/settings":
      return [<Settings />, t("common.settings")];
    case "/table":
      return [<TablePage />, t("title.passAndPlay")];
    case "/table/sheet":
      return [<ScoreSheet />, t("title.scoreSheet")];
    default:
      return [<NeedsServer page={page} />, t("offline.noConnection")];
  }
}

function Screen({ path }: { path: string }) {
  const t = useTranslator();
  const [screen, title] = screenAt(t, path);
  return (
    <>
      {/* React puts it ahead of the stored page's own, and the first one counts. */}
      {title && <title>{`${title} · ${t("common.jotto")}`}</title>}
      {screen}
    </>
  );
}

export function OfflineApp() {
  const path = usePathname();
  // The stored HTML does not know which address it stands in for, so the screen waits for hydration.
  return (
    <DeviceProvider key={path}>
      <Suspense>{useHydrated() && <Screen path={path} />}</Suspense>
    </DeviceProvider>
  );
}
