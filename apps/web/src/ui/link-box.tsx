"use client";

import { CopyButton } from "./copy-button";
import { Field } from "./fields";
import { useHydrated } from "./use-hydrated";
import { useTranslator } from "./translator";

/** This site's address, and a warning when nobody else could open that. */
export function useOrigin() {
  const t = useTranslator();
  const origin = useHydrated() ? location.origin : "";
  const warning = /\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(origin)
    ? t("link.worksOnlyOnThisComputer")
    : undefined;
  return { origin, warning };
}

/** A link to a page of this site, to send to someone. */
export function LinkBox({ label, path }: { label: string; path: string }) {
  const t = useTranslator();
  const { origin, warning } = useOrigin();
  return (
    <div className="grid grid-cols-1 gap-2">
      <Field
        label={label}
        readOnly
        value={origin + path}
        onFocus={({ target }) => target.select()}
        hint={warning}
      />
      <CopyButton text={origin + path} label={t("link.copyLink")} />
    </div>
  );
}
