import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "./link";

export function Rows({ children }: { children: ReactNode }) {
  return <ul className="divide-y border-y">{children}</ul>;
}

export function RowLink({
  href,
  title,
  note,
  aside,
}: {
  href: string;
  title: ReactNode;
  note: ReactNode;
  aside?: ReactNode;
}) {
  return (
    <li>
      <Link href={href} className="flex items-center gap-3 px-1 py-2.5 hover:bg-wash">
        <span className="grid min-w-0 grow">
          <span className="font-semibold wrap-anywhere">{title}</span>
          <span className="text-sm text-faded wrap-anywhere">{note}</span>
        </span>
        <span className="shrink-0 text-sm">{aside}</span>
        <ChevronRight size={18} className="shrink-0 text-faded" />
      </Link>
    </li>
  );
}
