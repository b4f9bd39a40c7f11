"use client";

import { MAX_BANK_LENGTH, MIN_LENGTH, setApart } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Checkbox, Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useUpload, type Preview, type UploadOptions } from "../words/use-upload";
import { FilePicture } from "./file-picture";
import { ReadingDoubts, ReadingReport } from "./reading-report";
import { selectionOf, type Taps } from "./selection";
import { SourcePicker } from "./source-picker";

interface Reading {
  file: File;
  options: UploadOptions;
  preview: Preview;
}

const nameFor = ({ name }: File) =>
  Array.from(name.replace(/\.\w+$/, ""))
    .slice(0, 30)
    .join("");

function describeClues(t: Translator, { clues: { count, examples } }: Preview) {
  const [word = "", clue = ""] = examples[0] ?? [];
  return t("upload.cluesSuchAs", { count, clue: setApart(clue), word: setApart(word) });
}

export function NewList() {
  const t = useTranslator();
  const router = useRouter();
  const upload = useUpload();
  const [reading, setReading] = useState<Reading | null>(null);
  const [taps, setTaps] = useState<Taps>(new Map());

  const read = (file: File, options: UploadOptions) =>
    upload.mutate({ file, options }, { onSuccess: ({ preview }) => setReading({ file, options, preview }) });
  const save = ({ file, options }: Reading, choices: UploadOptions) =>
    upload.mutate(
      { file, options: { ...options, ...choices } },
      { onSuccess: ({ listId }) => router.replace(`/lists/${listId}`) },
    );
  function startAgain() {
    upload.reset();
    setReading(null);
    setTaps(new Map());
  }

  // A choice shows while it is on its way, and goes back if the file could not be read with it.
  const chosen =
    (upload.isPending && !upload.variables.options.name ? upload.variables.options : reading?.options) ?? {};

  const state = (
    <>
      {upload.isPending && (
        <label className="grid gap-1 text-sm text-faded">
          {upload.progress < 1 ? t("upload.sending", { share: upload.progress }) : t("upload.reading")}
          <progress className="w-full" value={upload.progress < 1 ? upload.progress : undefined} />
        </label>
      )}
      <Notice>{messageOf(t, upload.error)}</Notice>
    </>
  );

  function found(reading: Reading) {
    const { file, preview } = reading;
    const choose = (choice: UploadOptions) => read(file, { ...chosen, ...choice });
    const selection = selectionOf(preview, chosen.column, taps);
    const { taken, take, drop } = selection;
    function choosePlaces(places: string[], isTaken: boolean) {
      const others = [...taken].filter((place) => !places.includes(place));
      choose({ column: [...others, ...(isTaken ? places : [])].join() });
    }
    return (
      <Section title={t("upload.wordsFound", { count: preview.wordCount + take.length - drop.length })}>
        <ReadingDoubts preview={preview} options={chosen} onChoose={choose} />
        <FilePicture
          {...{ preview, selection }}
          onPlaces={choosePlaces}
          onWords={(words, isTaken) =>
            setTaps(new Map([...taps, ...words.map((word) => [word, isTaken] as const)]))
          }
        />
        <Form
          onSubmit={(field) =>
            save(reading, {
              name: field("name"),
              clues: field("clues") || "false",
              take: take.join(),
              drop: drop.join(),
            })
          }
        >
          {preview.clues.count > 0 && (
            <Checkbox
              label={t("upload.keepClues")}
              name="clues"
              value="true"
              defaultChecked={preview.isDownload}
              hint={describeClues(t, preview)}
            />
          )}
          <Checkbox
            label={t("upload.ignoreAccents")}
            checked={chosen.foldAccents === "true"}
            hint={t("upload.cafeIsPlayedPlain")}
            onChange={({ target }) => choose({ foldAccents: `${target.checked}` })}
          />
          <Field
            label={t("lists.listName")}
            name="name"
            required
            maxLength={60}
            defaultValue={nameFor(file)}
          />
          {state}
          <div className="grid grid-cols-2 gap-2 sm:flex">
            <Button type="submit" look="primary" busy={upload.isPending || Boolean(upload.data?.listId)}>
              {t("upload.saveList")}
            </Button>
            <Button onClick={startAgain}>{t("upload.startAgain")}</Button>
          </div>
        </Form>
        <ReadingReport preview={preview} />
      </Section>
    );
  }

  return (
    <Page
      title={t("lists.addAList")}
      lead={!reading && t("upload.whichWordsAreKept", { least: MIN_LENGTH, most: MAX_BANK_LENGTH })}
    >
      <div hidden={reading !== null}>
        <Section>
          {!reading && state}
          <SourcePicker onPick={(file) => read(file, {})} />
          <Link className="link self-start" href="/lists/ready">
            {t("upload.noFileChooseAReadyList")}
          </Link>
        </Section>
      </div>
      {reading && found(reading)}
    </Page>
  );
}
