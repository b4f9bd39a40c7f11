"use client";

import { setApart } from "@jotto/engine/rules";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Checkbox, Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { plural } from "@/ui/plural";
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

const describeClues = ({ clues: { count, examples } }: Preview) =>
  `${plural(count, "clue")}, such as ${examples
    .slice(0, 1)
    .map(([word, clue]) => `“${setApart(clue)}” for ${setApart(word)}`)
    .join()}.`;

export function NewList() {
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
          {upload.progress < 1 ? `Sending… ${Math.round(upload.progress * 100)}%` : "Reading…"}
          <progress className="w-full" value={upload.progress < 1 ? upload.progress : undefined} />
        </label>
      )}
      <Notice>{upload.error?.message}</Notice>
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
      <Section title={`${plural(preview.wordCount + take.length - drop.length, "word")} found`}>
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
              label="Keep what stands beside each word as its clue"
              name="clues"
              value="true"
              defaultChecked={preview.isDownload}
              hint={describeClues(preview)}
            />
          )}
          <Checkbox
            label="Ignore accents"
            checked={chosen.foldAccents === "true"}
            hint="“Café” is then played as “cafe”. Vowel marks go too, and ñ stays."
            onChange={({ target }) => choose({ foldAccents: `${target.checked}` })}
          />
          <Field label="List name" name="name" required maxLength={60} defaultValue={nameFor(file)} />
          {state}
          <div className="grid grid-cols-2 gap-2 sm:flex">
            <Button type="submit" look="primary" busy={upload.isPending || Boolean(upload.data?.listId)}>
              Save list
            </Button>
            <Button onClick={startAgain}>Start again</Button>
          </div>
        </Form>
        <ReadingReport preview={preview} />
      </Section>
    );
  }

  return (
    <Page
      title="Add a list"
      lead={
        !reading && "Words of 3 to 15 letters are kept. You see how they were read before anything is saved."
      }
    >
      <div hidden={reading !== null}>
        <Section>
          {!reading && state}
          <SourcePicker onPick={(file) => read(file, {})} />
          <Link className="link self-start" href="/lists/ready">
            No file? Choose a ready list
          </Link>
        </Section>
      </div>
      {reading && found(reading)}
    </Page>
  );
}
