import { Link2 } from "lucide-react";
import { useState } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { LinkBox } from "./link-box";
import { Notice } from "./notice";

interface Props {
  /** "review", "list". */
  thing: string;
  description: string;
  /** Null while it is not shared. */
  path: string | null;
  busy: boolean;
  failure: string | null;
  onChange: (shared: boolean) => void;
}

/** A button, and behind it a link that can be made and withdrawn. */
export function ShareDialog({ thing, description, path, busy, failure, onChange }: Props) {
  const [open, setOpen] = useState(false);
  const title = `Share this ${thing}`;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Link2 size={18} />
        {path ? `This ${thing} is shared` : title}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} {...{ title, description }}>
        {path && <LinkBox label={`Link to this ${thing}`} path={path} />}
        <Notice>{failure}</Notice>
        {path ? (
          <Button key="withdraw" look="quiet" busy={busy} onClick={() => onChange(false)}>
            Withdraw the link
          </Button>
        ) : (
          <Button key="make" look="primary" busy={busy} onClick={() => onChange(true)}>
            Make a link
          </Button>
        )}
      </Dialog>
    </>
  );
}
