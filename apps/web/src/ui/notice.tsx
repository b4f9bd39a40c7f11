"use client";

import { Children, type ReactNode } from "react";

/** A form's error comes after its button, so that the button stays under the finger. That may be off the screen. */
function revealInForm(notice: HTMLElement | null): void {
  if (notice?.closest("form")) notice.scrollIntoView({ block: "nearest" });
}

/** Shows nothing when there is nothing to say. */
export function Notice({ children, role = "alert" }: { children: ReactNode; role?: "alert" | "status" }) {
  if (!Children.toArray(children).some(Boolean)) return null;
  return (
    <p
      role={role}
      ref={role === "alert" ? revealInForm : undefined}
      className={`scroll-mb-16 rounded-md border-l-4 bg-wash px-3 py-2 text-sm wrap-anywhere ${role === "alert" ? "border-wrong" : "border-edge"}`}
    >
      {children}
    </p>
  );
}
