import { STANDARD_LENGTH } from "@jotto/engine/rules";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Checkbox, Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { messageOf } from "@/client/failures";
import { nameIfNotEnglish } from "../words/word-list";
import { hideWord, type Table } from "./table";

export function HideWord({ table, name }: { table: Table; name: string }) {
  const [isShown, setShown] = useState(false);
  const hide = useMutation({
    mutationFn: (text: string) => hideWord(table, text),
    meta: { setsItsOwnView: true },
  });
  const language = nameIfNotEnglish(table.language);
  return (
    <Page narrow title={`${name}, hide a word`} lead="Do not let anybody see you type it.">
      <Form onSubmit={(field) => hide.isPending || hide.mutate(field("word"))}>
        {/* A password field would have the browser offer to save it. */}
        <div
          className={`[&_input]:font-serif [&_input]:text-2xl [&_input]:tracking-[0.3em] ${isShown ? "" : "[&_input]:[-webkit-text-security:disc]"}`}
        >
          <Field
            label={`Your secret word, ${STANDARD_LENGTH} letters${language ? `, in ${language}` : ""}`}
            name="word"
            required
            autoFocus
            autoComplete="off"
            autoCorrect="off"
            autoCapitalize="none"
            spellCheck={false}
          />
        </div>
        <Checkbox
          label="Show my word"
          checked={isShown}
          onChange={({ target }) => setShown(target.checked)}
        />
        <Button type="submit" look="primary" busy={hide.isPending}>
          Hide it
        </Button>
        <Notice>{messageOf(hide.error)}</Notice>
      </Form>
    </Page>
  );
}
