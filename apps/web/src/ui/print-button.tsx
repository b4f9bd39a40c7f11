"use client";

import { Printer } from "lucide-react";
import { Button } from "./button";
import { useTranslator } from "./translator";

export function PrintButton() {
  const t = useTranslator();
  return (
    <Button look="primary" onClick={() => print()}>
      <Printer size={18} />
      {t("common.print")}
    </Button>
  );
}
