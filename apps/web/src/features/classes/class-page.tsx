"use client";

import { setApart } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { useRouter, useSearchParams } from "next/navigation";
import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { DownloadLink } from "@/ui/download-link";
import { Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { Table } from "@/ui/table";
import { useTranslator } from "@/ui/translator";
import { codeOf } from "@/client/failures";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, useTRPCClient } from "@/client/trpc";
import { useLive } from "@/client/use-live";
import { useStart } from "@/client/use-start";
import { NotFound } from "../shell/not-found";
import type { Grid } from "./class";
import { DeleteWeek, ManageClass } from "./manage-class";
import { AddPupils } from "./pupils";
import { ResultsGrid } from "./results-grid";
import { SetList } from "./set-list";

const FIRST_TO_TEACH = 20;

function describeClass(t: Translator, { open, listId, weeks, settings }: Grid): string {
  if (!open) return t("class.isClosed");
  if (!listId) return t("class.listWasDeleted");
  const list = setApart(weeks[0]?.listName ?? "");
  return t(settings.bank ? "class.playingWithBank" : "class.playingWithoutBank", { list });
}

/** The API's stand-in for a name that is gone is English, like the download. */
const withEveryPupilNamed = (t: Translator, grid: Grid): Grid => ({
  ...grid,
  pupils: grid.pupils.map((pupil) =>
    pupil.nameless ? { ...pupil, name: t("pupils.deletedAccount") } : pupil,
  ),
});

function ClassActions({ grid }: { grid: Grid }) {
  const t = useTranslator();
  const path = `/teach/${grid.id}`;
  const offeredId = useSearchParams().get("list");
  const [setting, setSetting] = useState(offeredId !== null);
  const race = useStart("race", useTRPCClient().class.race.mutate);
  function close() {
    setSetting(false);
    if (offeredId) history.replaceState(null, "", path);
  }
  return (
    <div className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap sm:items-center">
      <p className="text-sm text-faded sm:mr-4">
        {t("class.code")}{" "}
        <strong data-code className="block font-serif text-2xl leading-6 tracking-wider text-ink">
          {grid.code}
        </strong>
      </p>
      <ButtonLink look="primary" href={`${path}/sign`}>
        {t("class.showOrPrint")}
      </ButtonLink>
      <Button onClick={() => setSetting(true)}>{t("class.changeTheList")}</Button>
      {grid.listId && (
        <Button busy={race.busy} onClick={() => race.start({ classId: grid.id })}>
          {t("class.startARace")}
        </Button>
      )}
      <div className="col-span-2 basis-full empty:hidden">
        <Notice>{race.failure}</Notice>
      </div>
      {setting && <SetList {...{ grid, offeredId }} onClose={close} />}
    </div>
  );
}

function WeekChoice({ grid: { id, week, weeks } }: { grid: Grid }) {
  const t = useTranslator();
  const router = useRouter();
  const show = (weekId: string) =>
    router.push(`/teach/${id}${weekId === weeks[0]?.id ? "" : `?week=${weekId}`}`, { scroll: false });
  return (
    <Select label={t("grid.resultsOf")} value={week.id} onChange={({ target }) => show(target.value)}>
      {weeks.map(({ id, listName, startedAt }, at) => (
        <option key={id} value={id}>
          {at === 0
            ? t("grid.latestList", { list: setApart(listName) })
            : t("grid.listSetOn", { list: setApart(listName), day: startedAt.slice(0, 10) })}
        </option>
      ))}
    </Select>
  );
}

function ToTeach({ toTeach }: Grid) {
  const t = useTranslator();
  if (toTeach.length === 0) return <p className="text-faded">{t("grid.nothingMissed")}</p>;
  const rows = toTeach.slice(0, FIRST_TO_TEACH).map(({ word, missed, misspelt, misspellings }) => {
    const spellings = (
      <>
        <strong>{word}</strong>{" "}
        <span className="block text-sm text-faded">
          {misspellings
            .map(({ typed, pupils }) => setApart(typed) + (pupils > 1 ? ` (${pupils})` : ""))
            .join(", ")}
        </span>
      </>
    );
    return { cells: [spellings, missed, misspelt] };
  });
  return (
    <div className="grid max-w-xl grid-cols-1 gap-2">
      <Table
        label={t("grid.wordsToTeach")}
        headings={[t("grid.wordAndHowSpelt"), t("grid.missedBy"), t("grid.misspeltBy")]}
        rows={rows}
      />
      {rows.length < toTeach.length && (
        <p className="text-sm text-faded">
          {t("grid.downloadHasThemAll", { shown: rows.length, all: toTeach.length })}
        </p>
      )}
    </div>
  );
}

/** With no `weekId`, it follows the list that is being played. */
export function ClassPage({ initial, weekId }: { initial: Grid; weekId?: string }) {
  const t = useTranslator();
  const classId = initial.id;
  const options = useTRPC().class.grid.queryOptions({ classId, weekId });
  const { data: grid, error } = usePreloadedQuery(options, initial);
  useLive([options.queryKey]);
  if (codeOf(error) === "NOT_FOUND") return <NotFound reason={t("grid.resultsWereDeleted")} />;
  return (
    <Page title={grid.name} lead={describeClass(t, grid)}>
      {grid.open && <ClassActions grid={grid} />}
      <Section title={t("grid.results")} lead={t("grid.onlyYouSeeThese")}>
        {grid.weeks.length > 1 && <WeekChoice grid={grid} />}
        <ResultsGrid grid={withEveryPupilNamed(t, grid)} />
        <div className="flex flex-wrap gap-2">
          {grid.open && <AddPupils classId={classId} />}
          <DownloadLink href={`/api/lists/results?classId=${classId}&weekId=${grid.week.id}`}>
            {t("grid.downloadCsv")}
          </DownloadLink>
          {grid.week.id !== grid.weeks[0]?.id && <DeleteWeek grid={grid} />}
        </div>
      </Section>
      <Section title={t("grid.wordsToTeach")} lead={t("grid.howManyMissedEach")}>
        <ToTeach {...grid} />
      </Section>
      <ManageClass grid={grid} />
    </Page>
  );
}
