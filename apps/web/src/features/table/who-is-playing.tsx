import { TABLE_SIZE } from "@jotto/engine/table";
import type { Language } from "@jotto/words/languages";
import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { useWordLanguage } from "../shell/viewer";
import { LanguageChoice } from "../words/languages";
import { sitDown, type Table } from "./table";

const LONGEST_NAME = 20;

function faultIn(names: string[]): string | null {
  if (names.length < TABLE_SIZE.least) return "Give at least two names.";
  const twice = names.find(
    (name, at) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < at,
  );
  return twice ? `Two people are called ${twice}. Add a letter to one of them.` : null;
}

/** `table` is the one that they are leaving, if any. */
export function WhoIsPlaying({ table, onDone }: { table: Table | null; onDone: () => void }) {
  const [places, setPlaces] = useState(table?.names.length ?? TABLE_SIZE.least);
  const usual = useWordLanguage();
  const [language, setLanguage] = useState<Language>(table?.language ?? usual);
  const [failure, setFailure] = useState<string | null>(null);
  const numbers = Array.from({ length: places }, (_, at) => at + 1);
  function start(field: (name: string) => string) {
    const names = numbers.map((number) => field(`player${number}`).trim()).filter(Boolean);
    const fault = faultIn(names);
    if (fault) return setFailure(fault);
    try {
      sitDown(names, language);
      onDone();
    } catch (error) {
      setFailure((error as Error).message);
    }
  }
  return (
    <Page
      narrow
      title="Pass and play"
      lead="Two people each hide a word for the other. With more, one hides and the rest hunt."
    >
      <Form onSubmit={start}>
        <div className="grid grid-cols-2 items-end gap-3">
          {numbers.map((number) => (
            <Field
              key={number}
              label={`Player ${number}`}
              name={`player${number}`}
              defaultValue={table?.names[number - 1]}
              maxLength={LONGEST_NAME}
              autoComplete="off"
              autoFocus={number > (table?.names.length ?? TABLE_SIZE.least)}
            />
          ))}
        </div>
        <div className="grid grid-cols-2 items-end gap-3">
          <LanguageChoice value={language} onChange={setLanguage} />
          {places < TABLE_SIZE.most && (
            <Button className="px-1!" onClick={() => setPlaces(places + 1)}>
              Add a player
            </Button>
          )}
        </div>
        <Button type="submit" look="primary">
          {table ? "Start again from 0" : "Start"}
        </Button>
        <Notice>{failure}</Notice>
      </Form>
      {table && <Button onClick={onDone}>Back to our game</Button>}
      <ButtonLink look="quiet" href="/table/sheet">
        Print a score sheet
      </ButtonLink>
    </Page>
  );
}
