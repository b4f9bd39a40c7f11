"use client";

import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { Button } from "./button";
import { useTranslator } from "./translator";

/** Over plain HTTP, as in a classroom, browsers offer no clipboard API. Selecting and copying still works. */
async function copy(text: string, near: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const area = Object.assign(document.createElement("textarea"), { value: text, className: "sr-only" });
    near.after(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    near.focus();
    return copied;
  }
}

export function CopyButton({ text, label }: { text: string; label: string }) {
  const t = useTranslator();
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <Button
      onClick={(event) => void copy(text, event.currentTarget).then(setCopied)}
      onBlur={() => setCopied(null)}
    >
      {copied ? <Check size={18} /> : <Copy size={18} />}
      <span aria-live="polite">
        {copied === null ? label : copied ? t("link.copied") : t("link.couldNotCopy")}
      </span>
    </Button>
  );
}
