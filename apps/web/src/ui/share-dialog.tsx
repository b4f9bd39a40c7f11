import { Link2 } from "lucide-react";
import { useState } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { LinkBox } from "./link-box";
import { Notice } from "./notice";
import { useTranslator } from "./translator";

interface Props {
  thing: "review" | "list";
  description: string;
  /** Null while it is not shared. */
  path: string | null;
  busy: boolean;
  failure: string | null;
  onChange: (shared: boolean) => void;
}

/** A button, and behind it a link that can be made and withdrawn. */
export function ShareDialog({ thing, description, path, busy, failure, onChange }: Props) {
  const t = useTranslator();
  const [open, setOpen] = useState(false);
  const title = t("link.shareThis", { thing });
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Link2 size={18} />
        {path ? t("link.thisIsShared", { thing }) : title}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} {...{ title, description }}>
        {path && <LinkBox label={t("link.linkToThis", { thing })} path={path} />}
        <Notice>{failure}</Notice>
        {path ? (
          <Button key="withdraw" look="quiet" busy={busy} onClick={() => onChange(false)}>
            {t("link.withdrawTheLink")}
          </Button>
        ) : (
          <Button key="make" look="primary" busy={busy} onClick={() => onChange(true)}>
            {t("link.makeALink")}
          </Button>
        )}
      </Dialog>
    </>
  );
}
