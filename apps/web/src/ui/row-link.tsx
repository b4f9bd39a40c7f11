import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "./link";

export function Rows({ children }: { children: ReactNode }) {
  return <ul className="divide-y border-y">{children}</ul>;
}

interface Row {
  title: ReactNode;
  note?: ReactNode;
  aside?: ReactNode;
}

const ROW = "flex w-full items-center gap-3 px-1 py-2.5 text-left hover:bg-wash";

function RowText({ title, note, aside }: Row) {
  return (
    <>
      <span className="grid min-w-0 grow">
        <span className="font-semibold wrap-anywhere">{title}</span>
        <span className="text-sm text-faded wrap-anywhere">{note}</span>
      </span>
      <span className="shrink-0 text-sm">{aside}</span>
      <ChevronRight size={18} className="shrink-0 text-action" />
    </>
  );
}

export function RowLink({ href, ...row }: Row & { href: string }) {
  return (
    <li>
      <Link href={href} className={ROW}>
        <RowText {...row} />
      </Link>
    </li>
  );
}

export function RowButton({ onClick, ...row }: Row & { onClick: () => void }) {
  return (
    <li>
      <button type="button" className={ROW} onClick={onClick}>
        <RowText {...row} />
      </button>
    </li>
  );
}
