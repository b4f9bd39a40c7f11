import { TABLE_SIZE } from "@jotto/engine/table";
import type { Translator } from "@jotto/messages";
import type { Language } from "@jotto/words/languages";
import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { useWordLanguage } from "../shell/viewer";
import { LanguageChoice } from "../words/languages";
import { startTable, type Table } from "./table";

const LONGEST_NAME = 20;

function faultIn(t: Translator, names: string[]): string | null {
  if (names.length < TABLE_SIZE.least) return t("table.giveTwoNames");
  const twice = names.find(
    (name, at) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < at,
  );
  return twice ? t("table.twoPeopleAreCalled", { name: twice }) : null;
}

/** `table` is the one that they are leaving, if any. */
export function WhoIsPlaying({ table, onDone }: { table: Table | null; onDone: () => void }) {
  const t = useTranslator();
  const [places, setPlaces] = useState(table?.names.length ?? TABLE_SIZE.least);
  const usual = useWordLanguage();
  const [language, setLanguage] = useState<Language>(table?.language ?? usual);
  const [failure, setFailure] = useState<string | null>(null);
  const numbers = Array.from({ length: places }, (_, at) => at + 1);
  function start(field: (name: string) => string) {
    const names = numbers.map((number) => field(`player${number}`).trim()).filter(Boolean);
    const fault = faultIn(t, names);
    if (fault) return setFailure(fault);
    try {
      startTable(t, names, language);
      onDone();
    } catch (error) {
      setFailure((error as Error).message);
    }
  }
  return (
    <Page narrow title={t("table.passAndPlay")} lead={t("table.whoHidesAndWhoHunts")}>
      <Form onSubmit={start}>
        <div className="grid grid-cols-2 items-end gap-3">
          {numbers.map((number) => (
            <Field
              key={number}
              label={t("table.playerNumber", { number })}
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
              {t("table.addAPlayer")}
            </Button>
          )}
        </div>
        <Button type="submit" look="primary">
          {table ? t("table.startAgainFromZero") : t("table.start")}
        </Button>
        <Notice>{failure}</Notice>
      </Form>
      {table && <Button onClick={onDone}>{t("table.backToOurGame")}</Button>}
      <ButtonLink look="quiet" href="/table/sheet">
        {t("table.printScoreSheet")}
      </ButtonLink>
    </Page>
  );
}
