import { lengthOf, MAX_LENGTH, MIN_LENGTH, normalise, replyTo } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { LANGUAGES, type Language } from "@jotto/words/languages";
import { useEffect, useRef, useState } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { rowOf, type Position, type Row } from "./position";

interface Props {
  position: Position;
  /** Scores the guess, in place of the player. */
  secret?: string | null;
  initial?: Row;
  /** Put in the field, which then waits for its score. */
  suggested?: string;
  action: string;
  /** The length of the other rows, if there are any. */
  length?: number;
  onRow: (row: Row) => void;
}

function faultOf(
  t: Translator,
  { word, jots, placed = 0 }: Row,
  language: Language,
  length?: number,
): string | null {
  const has = lengthOf(word);
  const keys = LANGUAGES[language].keys.join("");
  const others = [...keys.replace(/[a-z]/g, "")].join(", ");
  if (![...word].every((letter) => keys.includes(letter)))
    return others ? t("analysis.useLettersAToZAnd", { others }) : t("analysis.useLettersAToZ");
  if (length && has !== length) return t("analysis.wordsHereHaveLength", { length, has });
  if (has < MIN_LENGTH || has > MAX_LENGTH)
    return t("analysis.wordHasLengthBetween", { least: MIN_LENGTH, most: MAX_LENGTH });
  if (jots > has) return t("analysis.cannotScoreMoreThan", { has });
  return placed > jots ? t("analysis.noMoreInPlaceThanInCommon") : null;
}

export function RowForm({ position, secret, initial, suggested, action, length, onRow }: Props) {
  const t = useTranslator();
  const [fault, setFault] = useState<string | null>(null);
  const wordField = useRef<HTMLInputElement>(null);
  const asksPlaced = position.feedback === "placed";

  useEffect(() => {
    if (!suggested || !wordField.current) return;
    wordField.current.value = suggested;
    wordField.current.form?.querySelector<HTMLElement>("[name=jots]")?.focus();
  }, [suggested]);

  function submit(field: (name: string) => string) {
    const word = normalise(field("word"), LANGUAGES[position.language].spelling);
    const said = { jots: Number(field("jots")), placed: asksPlaced ? Number(field("placed")) : undefined };
    const { jots, placed } = secret ? replyTo(word, secret, position) : said;
    const row = rowOf(word, jots, placed);
    const fault = faultOf(t, row, position.language, length);
    setFault(fault);
    if (fault) return;
    wordField.current?.form?.reset();
    wordField.current?.focus();
    onRow(row);
  }

  const count = (label: string, name: "jots" | "placed") => (
    <div className="w-17 shrink-0">
      <Field
        {...{ label, name }}
        type="number"
        required
        min={0}
        max={MAX_LENGTH + 1}
        defaultValue={initial?.[name]}
      />
    </div>
  );
  return (
    <>
      <Form className="flex items-end gap-1.5" onSubmit={submit}>
        <Field
          ref={wordField}
          label={secret ? t("analysis.whatIfIHadGuessed") : t("analysis.guess")}
          name="word"
          required
          defaultValue={initial?.word}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
        {!secret && count(t("analysis.score"), "jots")}
        {!secret && asksPlaced && count(t("analysis.inPlace"), "placed")}
        <Button type="submit" look="primary">
          {action}
        </Button>
      </Form>
      <Notice>{fault}</Notice>
    </>
  );
}
