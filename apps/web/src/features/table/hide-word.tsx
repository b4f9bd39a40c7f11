import { STANDARD_LENGTH } from "@jotto/engine/rules";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Checkbox, Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { nameIfForeign } from "../words/word-list";
import { hideWord, type Table } from "./table";

export function HideWord({ table, name }: { table: Table; name: string }) {
  const t = useTranslator();
  const [isShown, setShown] = useState(false);
  const hide = useMutation({
    mutationFn: (text: string) => hideWord(t, table, text),
    meta: { skipsRefresh: true },
  });
  const language = nameIfForeign(t, table.language);
  return (
    <Page narrow title={t("table.hideAWord", { name })} lead={t("table.letNobodySee")}>
      <Form
        onSubmit={(field) => {
          if (!hide.isPending) hide.mutate(field("word"));
        }}
      >
        {/* A password field would have the browser offer to save it. */}
        <div
          className={`[&_input]:font-serif [&_input]:text-2xl [&_input]:tracking-[0.3em] ${isShown ? "" : "[&_input]:[-webkit-text-security:disc]"}`}
        >
          <Field
            label={
              language
                ? t("table.yourSecretWordIn", { length: STANDARD_LENGTH, language })
                : t("table.yourSecretWord", { length: STANDARD_LENGTH })
            }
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
          label={t("table.showMyWord")}
          checked={isShown}
          onChange={({ target }) => setShown(target.checked)}
        />
        <Button type="submit" look="primary" busy={hide.isPending}>
          {t("table.hideIt")}
        </Button>
        <Notice>{messageOf(t, hide.error)}</Notice>
      </Form>
    </Page>
  );
}
