import { useId, type ComponentProps } from "react";

const CONTROL = "min-h-11 w-full min-w-0 rounded-md border border-edge bg-sheet px-3";

interface Labelled {
  label: string;
  hint?: string;
}

export function Field({ label, hint, ...input }: ComponentProps<"input"> & Labelled) {
  const id = useId();
  return (
    <div className="grid min-w-0 grow gap-1">
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      <input id={id} aria-describedby={hint && `${id}-hint`} className={CONTROL} {...input} />
      {hint && (
        <p id={`${id}-hint`} className="text-sm text-faded">
          {hint}
        </p>
      )}
    </div>
  );
}
