"use client";

import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { CodeForm } from "../race/code-form";

export function NoClass() {
  const t = useTranslator();
  return (
    <Page narrow title={t("joinClass.askYourTeacher")} lead={t("joinClass.mayHaveANewCode")}>
      <CodeForm />
    </Page>
  );
}
