import { lengthOf, MAX_LENGTH, MIN_LENGTH, normalise, replyTo } from "@jotto/engine/rules";
import { LANGUAGES, type Language } from "@jotto/words/languages";
import { useEffect, useRef, useState } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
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

function faultOf({ word, jots, placed = 0 }: Row, language: Language, length?: number): string | null {
  const has = lengthOf(word);
  const keys = LANGUAGES[language].keys.join("");
  const letters = ["a to z", ...keys.replace(/[a-z]/g, "")].join(", ");
  if (![...word].every((letter) => keys.includes(letter))) return `Use the letters ${letters}.`;
  if (length && has !== length) return `The words here have ${length} letters, and this has ${has}.`;
  if (has < MIN_LENGTH || has > MAX_LENGTH) return `A word has ${MIN_LENGTH} to ${MAX_LENGTH} letters.`;
  if (jots > has) return `A word of ${has} letters cannot score more than ${has}.`;
  return placed > jots ? "No more letters can be in place than are in common." : null;
}

export function RowForm({ position, secret, initial, suggested, action, length, onRow }: Props) {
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
    const fault = faultOf(row, position.language, length);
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
          label={secret ? "What if I had guessed…" : "Guess"}
          name="word"
          required
          defaultValue={initial?.word}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
        {!secret && count("Score", "jots")}
        {!secret && asksPlaced && count("In place", "placed")}
        <Button type="submit" look="primary">
          {action}
        </Button>
      </Form>
      <Notice>{fault}</Notice>
    </>
  );
}
