"use client";

import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { useTranslator } from "./translator";

interface Question {
  title: string;
  description: ReactNode;
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm: () => void;
}

export function ConfirmDialog({
  action,
  onConfirm,
  ...dialog
}: Question & { open: boolean; onClose: () => void }) {
  const t = useTranslator();
  function confirm() {
    dialog.onClose();
    onConfirm();
  }
  return (
    <Dialog {...dialog}>
      <div className="grid grid-cols-2 gap-3">
        <Button onClick={dialog.onClose}>{t("common.cancel")}</Button>
        <Button look="primary" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button that asks before it does what cannot be undone. */
export function ConfirmButton({
  title,
  description,
  action,
  onConfirm,
  ...button
}: Question & ComponentProps<typeof Button>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      <ConfirmDialog {...{ open, title, description, action, onConfirm }} onClose={() => setOpen(false)} />
    </>
  );
}
