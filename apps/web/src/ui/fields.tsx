import { useId, type ComponentProps, type ReactNode } from "react";

const CONTROL = "min-h-11 w-full min-w-0 rounded-md border border-edge bg-sheet px-3";

interface Labelled {
  label: string;
  hint?: string;
}

function Label({
  id,
  text,
  hint,
  children,
}: {
  id: string;
  text: string;
  hint?: string;
  children: ReactNode;
}) {
  return (
    <div className="grid min-w-0 grow gap-1">
      <label htmlFor={id} className="text-sm font-semibold">
        {text}
      </label>
      {children}
      {hint && (
        <p id={`${id}-hint`} className="text-sm text-faded">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Select({ label, ...select }: ComponentProps<"select"> & Labelled) {
  const id = useId();
  return (
    <Label id={id} text={label}>
      <select id={id} className={CONTROL} {...select} />
    </Label>
  );
}

export function Checkbox({ label, hint, ...input }: ComponentProps<"input"> & Labelled) {
  return (
    <label className="flex cursor-pointer items-start gap-2.5 has-disabled:cursor-default has-disabled:text-faded">
      <input type="checkbox" className="size-6 shrink-0" {...input} />
      <span>
        {label} {hint && <span className="block text-sm text-faded">{hint}</span>}
      </span>
    </label>
  );
}

export function Field({ label, hint, ...input }: ComponentProps<"input"> & Labelled) {
  const id = useId();
  return (
    <Label id={id} text={label} hint={hint}>
      <input id={id} aria-describedby={hint && `${id}-hint`} className={CONTROL} {...input} />
    </Label>
  );
}

export function TextArea({ label, hint, ...area }: ComponentProps<"textarea"> & Labelled) {
  const id = useId();
  return (
    <Label id={id} text={label} hint={hint}>
      <textarea id={id} aria-describedby={hint && `${id}-hint`} className={`${CONTROL} py-2`} {...area} />
    </Label>
  );
}
