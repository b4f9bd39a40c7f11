import clsx from "clsx";
import { Upload } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { TextArea } from "@/ui/fields";
import { Form } from "@/ui/form";
import { useTranslator } from "@/ui/translator";
import { fileOfText, MEGABYTES } from "@/client/send-file";

export function SourcePicker({ onPick }: { onPick: (file: File) => void }) {
  const t = useTranslator();
  const [dragging, setDragging] = useState(false);
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      <label
        className={clsx(
          "relative grid place-content-center justify-items-center gap-1 rounded-md border-2 border-dashed p-5 text-center",
          "outline-offset-2 outline-action hover:bg-wash has-focus-visible:outline-2",
          dragging ? "border-action bg-wash" : "border-edge",
        )}
        onDragOver={(event) => {
          event.preventDefault();
          setDragging(true);
        }}
        onDragLeave={() => setDragging(false)}
        onDrop={(event) => {
          event.preventDefault();
          setDragging(false);
          const [file] = event.dataTransfer.files;
          if (file) onPick(file);
        }}
      >
        <Upload className="text-action" />
        <span className="font-semibold">{t("upload.chooseAFile")}</span>
        <span className="text-sm text-faded">{t("upload.kindsOfFileUpTo", { megabytes: MEGABYTES })}</span>
        <input
          type="file"
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onChange={({ target }) => {
            if (target.files?.[0]) onPick(target.files[0]);
            // The same file may be picked again, once it is mended.
            target.value = "";
          }}
        />
      </label>
      <Form
        className="grid gap-2"
        onSubmit={(field) => onPick(fileOfText(field("words"), t("words.myWords")))}
      >
        <TextArea label={t("upload.orPasteTheWords")} name="words" required rows={4} />
        <Button type="submit">{t("upload.readTheseWords")}</Button>
      </Form>
    </div>
  );
}
