import type { LucideIcon } from "lucide-react";
import { Button } from "./button";

interface Props {
  label: string;
  icon: LucideIcon;
  /** There is nothing further in this direction. */
  atEnd: boolean;
  onClick: () => void;
}

export function ArrowButton({ label, icon: Icon, atEnd, onClick }: Props) {
  return (
    <Button small aria-label={label} className="aria-disabled:text-edge" busy={atEnd} onClick={onClick}>
      <Icon size={18} />
    </Button>
  );
}
