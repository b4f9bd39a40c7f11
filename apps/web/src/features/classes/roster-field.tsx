// Pupils' names, typed, pasted or from a file. Whatever they come from, the teacher sees them as they will be saved.
import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useState, type ClipboardEvent } from "react";
import type { RosterAnswer } from "@/server/api/root";
import { buttonClasses } from "@/ui/button";
import { TextArea } from "@/ui/fields";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { fileOfText, postFile, requireSuccess } from "@/client/send-file";

const linesOf = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export function useRoster() {
  const t = useTranslator();
  const [text, setText] = useState("");
  /** The text as the reader last left it. */
  const [seen, setSeen] = useState("");
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: async (file: Blob) =>
      requireSuccess(t, await postFile<RosterAnswer>(t, "/api/classes/roster", file)).names,
    meta: { skipsRefresh: true, takesAWhile: true },
  });
  function show(names: string[], before = "") {
    const all = [...linesOf(before), ...names].join("\n");
    setText(all);
    // What was typed before them has still to be read.
    if (before.trim() === "" || before === seen) setSeen(all);
  }
  function type(typed: string) {
    setText(typed);
    reset();
  }
  return {
    text,
    type,
    isRead: text !== "" && text === seen,
    busy: isPending,
    failure: messageOf(t, error),
    /** Its names go after those in `before`. If it cannot be read, the field is left with `otherwise`. */
    read: (file: Blob, before = text, otherwise = text) =>
      mutate(file, {
        onSuccess: (names) => show(names, before),
        onError: () => setText(otherwise),
      }),
    /** Saves only names that the teacher has seen. If the server parses the text differently, that is shown first. */
    saveOnceSeen(save: (names: string) => void) {
      if (text === seen || linesOf(text).length === 0) return save(text);
      mutate(fileOfText(text), {
        onSuccess: (names) => (names.join("\n") === linesOf(text).join("\n") ? save(text) : show(names)),
      });
    },
  };
}

interface Props {
  label: string;
  required?: boolean;
  roster: ReturnType<typeof useRoster>;
}

export function RosterField({ roster, ...field }: Props) {
  const t = useTranslator();
  function paste(event: ClipboardEvent<HTMLTextAreaElement>) {
    const pasted = event.clipboardData.getData("text/plain");
    if (!/[\t\n]/.test(pasted.trim())) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const before = value.slice(0, selectionStart) + value.slice(selectionEnd);
    roster.read(fileOfText(pasted), before, [...linesOf(before), pasted].join("\n"));
  }
  const count = linesOf(roster.text).length;
  return (
    <div className="grid grid-cols-1 gap-2">
      <TextArea
        rows={6}
        autoComplete="off"
        spellCheck={false}
        readOnly={roster.busy}
        hint={t("pupils.oneToALine")}
        value={roster.text}
        onChange={({ target }) => roster.type(target.value)}
        onPaste={paste}
        {...field}
      />
      <div className="flex items-center gap-3">
        <label
          className={buttonClasses(
            { small: true },
            "relative shrink-0 outline-offset-2 outline-action has-focus-visible:outline-2",
          )}
        >
          <Upload size={16} /> {t("pupils.fromAFile")}
          <input
            type="file"
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            onChange={({ target }) => {
              if (target.files?.[0]) roster.read(target.files[0]);
              target.value = "";
            }}
          />
        </label>
        <p role="status" className="text-sm font-semibold">
          {roster.busy ? t("pupils.reading") : roster.isRead && t("pupils.namesFound", { count })}
        </p>
      </div>
    </div>
  );
}
