"use client";

import { CopyButton } from "./copy-button";
import { Field } from "./fields";
import { useHydrated } from "./use-hydrated";

/** This site's address, and a warning when nobody else could open that. */
export function useOrigin() {
  const origin = useHydrated() ? location.origin : "";
  const warning = /\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(origin)
    ? "This address works only on this computer. Whoever runs Jotto can open it to others: the manual’s Hosting page says how."
    : undefined;
  return { origin, warning };
}

/** A link to a page of this site, to send to someone. */
export function LinkBox({ label, path }: { label: string; path: string }) {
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
      <CopyButton text={origin + path} label="Copy link" />
    </div>
  );
}
