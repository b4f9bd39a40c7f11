import { FILE_LIMITS } from "@jotto/words/limits";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { UploadAnswer } from "@/server/api/root";
import { sendOnce, withTimeout } from "@/client/sending";

export type Preview = UploadAnswer["preview"];
export type UploadOptions = Partial<
  Record<"name" | "encoding" | "column" | "locale" | "foldAccents" | "clues", string>
>;

export const MEGABYTES = FILE_LIMITS.bytes / 2 ** 20;

/** Reading a large file takes a few seconds. */
const PATIENCE_MS = 10_000;

type Upload = { file: Blob; options: UploadOptions };
type Answer = { status: number; json: (UploadAnswer & { error?: { message: string } }) | null };

// XMLHttpRequest, since fetch cannot report an upload's progress.
const post = ({ file, options }: Upload, onProgress: (share: number) => void, key?: string) =>
  withTimeout(
    "/api/lists/upload",
    ({ signal, alive }) =>
      new Promise<Answer>((resolve, reject) => {
        const request = new XMLHttpRequest();
        request.open("POST", `/api/lists/upload?${new URLSearchParams(options)}`);
        if (key) request.setRequestHeader("idempotency-key", key);
        request.responseType = "json";
        request.upload.onprogress = ({ loaded, total }) => {
          alive();
          onProgress(loaded / total);
        };
        request.onloadend = () =>
          request.response || request.status === 413
            ? resolve({ status: request.status, json: request.response as Answer["json"] })
            : reject(new Error("No answer came."));
        signal.onabort = () => request.abort();
        onProgress(0);
        request.send(file);
      }),
    PATIENCE_MS,
  );

async function send(upload: Upload, onProgress: (share: number) => void): Promise<UploadAnswer> {
  const { file, options } = upload;
  if (file.size > FILE_LIMITS.bytes)
    throw new Error(`That file is over ${MEGABYTES} MB. Split it, or keep only the words.`);
  // Only an upload with a name is saved.
  const { json } = await (options.name === undefined
    ? post(upload, onProgress)
    : sendOnce(JSON.stringify([options, await file.text()]), (key) => post(upload, onProgress, key)));
  if (!json) throw new Error("That file is larger than this site’s proxy lets through.");
  if (json.error) throw new Error(json.error.message);
  return json;
}

export function useUpload() {
  const [progress, setProgress] = useState(0);
  const upload = useMutation({
    mutationFn: (upload: Upload) => send(upload, setProgress),
    meta: { takesAWhile: true },
  });
  return { ...upload, progress };
}
