import { useState, type ReactNode } from "react";
import { Dialog } from "@/ui/dialog";

interface Props {
  title: string;
  detail: string;
  justNow: boolean;
  children: ReactNode;
}

/** How a game ended. It opens as a dialog when that was `justNow`, and afterwards stays beside the board. */
export function Verdict({ title, detail, justNow, children }: Props) {
  const [open, setOpen] = useState(justNow);
  if (open) {
    return (
      <Dialog open onClose={() => setOpen(false)} title={title} description={detail}>
        {children}
      </Dialog>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-3 p-2">
      <div className="text-center">
        <h2 data-takes-focus tabIndex={-1} className="text-2xl outline-none">
          {title}
        </h2>
        <p className="text-faded">{detail}</p>
      </div>
      {children}
    </div>
  );
}
