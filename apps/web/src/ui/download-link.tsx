"use client";

import type { Translator } from "@jotto/messages";
import { useMutation } from "@tanstack/react-query";
import { buttonClasses } from "./button";
import { Notice } from "./notice";
import { useTranslator } from "./translator";

function fileNameIn({ headers }: Response): string {
  const disposition = headers.get("content-disposition") ?? "";
  const encoded = /filename\*=UTF-8''(.*)/.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : (/filename="(.*)"/.exec(disposition)?.[1] ?? "");
}

async function save(t: Translator, href: string): Promise<void> {
  const unreachable = () => Promise.reject(new Error(t("connection.unreachable")));
  const response = await fetch(href, { headers: { "accept-language": t.locale } }).catch(unreachable);
  if (!response.ok) {
    const { error } = (await response.json().catch(unreachable)) as { error: { message: string } };
    throw new Error(error.message);
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(unreachable));
  link.download = fileNameIn(response);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Fetches the file itself, since a browser would show a refusal only as a failed download. */
export function DownloadLink({ href, children }: { href: string; children: string }) {
  const t = useTranslator();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => save(t, href),
    meta: { skipsRefresh: true, takesAWhile: true },
  });
  return (
    <>
      <a
        download
        href={href}
        aria-disabled={isPending}
        className={buttonClasses({})}
        onClick={(event) => {
          event.preventDefault();
          if (!isPending) mutate();
        }}
      >
        {children}
      </a>
      <div className="w-full empty:hidden">
        <Notice>{error && t("link.nothingWasDownloaded", { why: error.message })}</Notice>
      </div>
    </>
  );
}
