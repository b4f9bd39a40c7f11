"use client";

import type { ReactNode } from "react";

interface Props {
  /** `field` gives the text of a named control. */
  onSubmit: (field: (name: string) => string) => void;
  className?: string;
  children: ReactNode;
}

export function Form({ onSubmit, className = "grid grid-cols-1 gap-4", children }: Props) {
  return (
    <form
      // Before the script loads, a submit must neither navigate nor put a password in the address.
      method="dialog"
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => {
          const value = data.get(name);
          return typeof value === "string" ? value : "";
        });
      }}
    >
      {children}
    </form>
  );
}
