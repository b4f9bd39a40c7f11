import { Children, type ReactNode } from "react";

/** Shows nothing when there is nothing to say. */
export function Notice({ children, role = "alert" }: { children: ReactNode; role?: "alert" | "status" }) {
  if (!Children.toArray(children).some(Boolean)) return null;
  return (
    <p
      role={role}
      className={`rounded-md border-l-4 bg-wash px-3 py-2 text-sm wrap-anywhere ${role === "alert" ? "border-wrong" : "border-edge"}`}
    >
      {children}
    </p>
  );
}
