import type { Translator } from "@jotto/messages";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { UploadAnswer } from "@/server/api/root";
import { useTranslator } from "@/ui/translator";
import { postFile, requireSuccess } from "@/client/send-file";
import { sendOnce } from "@/client/sending";

export type Preview = UploadAnswer["preview"];
export type UploadOptions = Partial<
  Record<"name" | "encoding" | "column" | "take" | "drop" | "locale" | "foldAccents" | "clues", string>
>;

type Upload = { file: Blob; options: UploadOptions };

async function send(
  t: Translator,
  { file, options }: Upload,
  onProgress: (share: number) => void,
): Promise<UploadAnswer> {
  const post = (key?: string) =>
    postFile<UploadAnswer>(t, "/api/lists/upload", file, { query: options, key, onProgress });
  // Only an upload with a name is saved.
  return requireSuccess(
    t,
    await (options.name === undefined
      ? post()
      : sendOnce(JSON.stringify([options, await file.text()]), post)),
  );
}

export function useUpload() {
  const t = useTranslator();
  const [progress, setProgress] = useState(0);
  const upload = useMutation({
    mutationFn: (upload: Upload) => send(t, upload, setProgress),
    meta: { takesAWhile: true },
  });
  return { ...upload, progress };
}
