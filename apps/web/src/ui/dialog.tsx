"use client";

import * as Radix from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { useRef, type ReactNode } from "react";

interface Props {
  open: boolean;
  onClose: () => void;
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

export function Dialog({ open, onClose, title, description, children }: Props) {
  const content = useRef<HTMLDivElement>(null);
  const opener = useRef<Element>(null);
  return (
    <Radix.Root open={open} onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid place-items-center overflow-y-auto bg-[#181613]/60 p-4">
          <Radix.Content
            ref={content}
            className="sheet relative grid w-full max-w-sm animate-ink grid-cols-1 gap-4 p-6 outline-none"
            {...(!description && { "aria-describedby": undefined })}
            // The dialog takes the focus, not its first button: a second Enter must not press that.
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              opener.current = document.activeElement;
              content.current?.focus();
            }}
            onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
          >
            <Radix.Title className="pr-8 text-2xl">{title}</Radix.Title>
            {description && <Radix.Description className="text-faded">{description}</Radix.Description>}
            {children}
            <Radix.Close
              aria-label="Close"
              className="absolute top-3 right-3 rounded-md p-2.5 text-faded hover:bg-wash"
            >
              <X size={20} />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
