"use client";

import { setApart } from "@jotto/engine/rules";
import { useRouter, useSearchParams } from "next/navigation";
import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { DownloadLink } from "@/ui/download-link";
import { Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { Table } from "@/ui/table";
import { codeOf } from "@/client/failures";
import { useFromPage } from "@/client/freshness";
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

function describeClass({ open, listId, weeks, settings }: Grid): string {
  if (!open) return "This class is closed. Its results are kept.";
  if (!listId) return "Its list has been deleted, so pupils cannot play. Set another.";
  return `Playing “${setApart(weeks[0]?.listName ?? "")}”, ${settings.bank ? "with" : "without"} the word bank.`;
}

function Running({ grid }: { grid: Grid }) {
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
        Class code{" "}
        <strong data-code className="block font-serif text-2xl leading-6 tracking-wider text-ink">
          {grid.code}
        </strong>
      </p>
      <ButtonLink look="primary" href={`${path}/sign`}>
        Show or print it
      </ButtonLink>
      <Button onClick={() => setSetting(true)}>Change the list</Button>
      {grid.listId && (
        <Button busy={race.busy} onClick={() => race.start({ classId: grid.id })}>
          Start a race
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
  const router = useRouter();
  const show = (weekId: string) =>
    router.push(`/teach/${id}${weekId === weeks[0]?.id ? "" : `?week=${weekId}`}`, { scroll: false });
  return (
    <Select label="Results of" value={week.id} onChange={({ target }) => show(target.value)}>
      {weeks.map(({ id, listName, startedAt }, at) => (
        <option key={id} value={id}>
          {setApart(listName)} ({at === 0 ? "the latest" : `set ${startedAt.slice(0, 10)}`})
        </option>
      ))}
    </Select>
  );
}

function ToTeach({ toTeach }: Grid) {
  if (toTeach.length === 0) return <p className="text-faded">No word has been missed or misspelt.</p>;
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
        label="Words to teach"
        headings={["Word, and how it was spelt", "Missed", "Misspelt"]}
        rows={rows}
      />
      {rows.length < toTeach.length && (
        <p className="text-sm text-faded">
          These are the first {rows.length} of {toTeach.length}. The download has them all.
        </p>
      )}
    </div>
  );
}

/** With no `weekId`, it follows the list that is being played. */
export function ClassPage({ initial, weekId }: { initial: Grid; weekId?: string }) {
  const classId = initial.id;
  const options = useTRPC().class.grid.queryOptions({ classId, weekId });
  const { data: grid, error } = useFromPage(options, initial);
  useLive([options.queryKey]);
  if (codeOf(error) === "NOT_FOUND") return <NotFound reason="These results have been deleted." />;
  return (
    <Page title={grid.name} lead={describeClass(grid)}>
      {grid.open && <Running grid={grid} />}
      <Section
        title="Results"
        lead="Only you see these. Tap a cell for that game, or a name to put it right."
      >
        {grid.weeks.length > 1 && <WeekChoice grid={grid} />}
        <ResultsGrid grid={grid} />
        <div className="flex flex-wrap gap-2">
          {grid.open && <AddPupils classId={classId} />}
          <DownloadLink href={`/api/lists/results?classId=${classId}&weekId=${grid.week.id}`}>
            Download CSV
          </DownloadLink>
          {grid.week.id !== grid.weeks[0]?.id && <DeleteWeek grid={grid} />}
        </div>
      </Section>
      <Section title="Words to teach" lead="How many pupils missed each word, and how many misspelt it.">
        <ToTeach {...grid} />
      </Section>
      <ManageClass grid={grid} />
    </Page>
  );
}
