import { FILE_LIMITS } from "@jotto/words/limits";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { UploadAnswer } from "@/server/api/root";
import { UNREACHABLE } from "../api/failures";

export type Preview = UploadAnswer["preview"];
export type UploadOptions = Partial<
  Record<"name" | "encoding" | "column" | "locale" | "foldAccents", string>
>;

export const MEGABYTES = FILE_LIMITS.bytes / 2 ** 20;

// XMLHttpRequest, since fetch cannot report an upload's progress.
function send(file: Blob, options: UploadOptions, onProgress: (share: number) => void) {
  return new Promise<UploadAnswer>((resolve, reject) => {
    if (file.size > FILE_LIMITS.bytes)
      throw new Error(`That file is over ${MEGABYTES} MB. Split it, or keep only the words.`);
    const request = new XMLHttpRequest();
    request.open("POST", `/api/lists/upload?${new URLSearchParams(options)}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const answer = request.response as (UploadAnswer & { error?: { message: string } }) | null;
      if (answer && !answer.error) resolve(answer);
      else reject(new Error(answer?.error?.message ?? UNREACHABLE));
    };
    onProgress(0);
    request.send(file);
  });
}

export function useUpload() {
  const [progress, setProgress] = useState(0);
  const upload = useMutation({
    mutationFn: ({ file, options }: { file: Blob; options: UploadOptions }) =>
      send(file, options, setProgress),
  });
  return { ...upload, progress };
}
