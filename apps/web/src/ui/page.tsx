import clsx from "clsx";
import type { ReactNode } from "react";

interface PageProps {
  title: string;
  lead?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, lead, narrow, children }: PageProps) {
  return (
    <div
      className={clsx(
        "mx-auto grid w-full grid-cols-1 gap-6 px-4 pt-2 pb-8 sm:pt-8",
        narrow ? "max-w-md" : "max-w-3xl",
      )}
    >
      <div className="grid grid-cols-1 gap-1.5">
        <h1 className="text-3xl sm:text-4xl">{title}</h1>
        {lead && <p className="text-pretty text-faded wrap-anywhere sm:text-lg">{lead}</p>}
      </div>
      {children}
    </div>
  );
}

/** A part of a page, set off by its heading and the space around it. */
export function Section({
  title,
  lead,
  children,
}: {
  title?: string;
  lead?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className={clsx("flex min-w-0 flex-col gap-4", title && "pt-2")}>
      {title && (
        <div className="grid gap-1">
          <h2 className="text-xl">{title}</h2>
          {lead && <p className="text-sm text-faded">{lead}</p>}
        </div>
      )}
      {children}
    </section>
  );
}
