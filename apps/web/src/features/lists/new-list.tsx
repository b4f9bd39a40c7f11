"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Checkbox, Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { useUpload, type Preview, type UploadOptions } from "../words/use-upload";
import { ReadingReport } from "./reading-report";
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
    .map(([word, clue]) => `“${clue}” for ${word}`)
    .join()}.`;

export function NewList() {
  const router = useRouter();
  const upload = useUpload();
  const [reading, setReading] = useState<Reading | null>(null);

  const read = (file: File, options: UploadOptions) =>
    upload.mutate({ file, options }, { onSuccess: ({ preview }) => setReading({ file, options, preview }) });
  const save = ({ file, options }: Reading, choices: UploadOptions) =>
    upload.mutate(
      { file, options: { ...options, ...choices } },
      { onSuccess: ({ listId }) => router.replace(`/lists/${listId}`) },
    );

  // A choice shows while it is on its way, and goes back if the file could not be read with it.
  const chosen =
    upload.isPending && !upload.variables.options.name ? upload.variables.options : reading?.options;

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

  return (
    <Page
      title="Add a list"
      lead="Words of 3 to 15 letters are kept. You see how they were read before anything is saved."
    >
      <div hidden={reading !== null}>
        <Section>
          {!reading && state}
          <SourcePicker onPick={(file) => read(file, {})} />
        </Section>
      </div>
      {reading && (
        <Section title={`${plural(reading.preview.wordCount, "word")} found`}>
          <ReadingReport
            preview={reading.preview}
            options={chosen ?? {}}
            onChoose={(choice) => read(reading.file, { ...chosen, ...choice })}
          />
          <Form
            onSubmit={(field) => save(reading, { name: field("name"), clues: field("clues") || "false" })}
          >
            {reading.preview.clues.count > 0 && (
              <Checkbox
                label="Keep the second column as clues"
                name="clues"
                value="true"
                hint={describeClues(reading.preview)}
              />
            )}
            <Checkbox
              label="Ignore accents"
              checked={chosen?.foldAccents === "true"}
              hint="“Café” is then played as “cafe”. Vowel marks go too, and ñ stays."
              onChange={({ target }) => read(reading.file, { ...chosen, foldAccents: `${target.checked}` })}
            />
            <Field
              label="List name"
              name="name"
              required
              maxLength={60}
              defaultValue={nameFor(reading.file)}
            />
            {state}
            <div className="grid grid-cols-2 gap-2 sm:flex">
              <Button type="submit" look="primary" busy={upload.isPending || Boolean(upload.data?.listId)}>
                Save list
              </Button>
              <Button onClick={() => setReading(null)}>Start again</Button>
            </div>
          </Form>
        </Section>
      )}
    </Page>
  );
}
