"use client";

import { CopyButton } from "./copy-button";
import { Field } from "./fields";
import { useHydrated } from "./use-hydrated";

/** A link to a page of this site, to send to someone. */
export function LinkBox({ label, path }: { label: string; path: string }) {
  const origin = useHydrated() ? location.origin : "";
  const onlyHere = /\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(origin);
  return (
    <div className="grid grid-cols-1 gap-2">
      <Field
        label={label}
        readOnly
        value={origin + path}
        onFocus={({ target }) => target.select()}
        hint={
          onlyHere
            ? "This address works only on this computer. For others, start Jotto with JOTTO_HOST=0.0.0.0 and open it by this computer’s network address."
            : undefined
        }
      />
      <CopyButton text={origin + path} label="Copy link" />
    </div>
  );
}
