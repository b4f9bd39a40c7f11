import type { Translator } from "@jotto/messages";
import { FILE_LIMITS } from "@jotto/words/limits";
import { pageLanguage, Unanswered, withTimeout } from "./sending";

export const MEGABYTES = FILE_LIMITS.bytes / 2 ** 20;

/** Reading a large file takes a few seconds. */
const TIMEOUT_MS = 10_000;

interface Answer<T> {
  status: number;
  json: (T & { error?: { message: string } }) | null;
}

interface Sending {
  query?: Record<string, string>;
  key?: string;
  onProgress?: (share: number) => void;
}

/** The byte order mark saves the reader from guessing the encoding. */
export const fileOfText = (text: string, name = "") => new File(["\ufeff", text], name);

// XMLHttpRequest, since fetch cannot report an upload's progress.
export function postFile<T>(
  t: Translator,
  address: string,
  file: Blob,
  { query, key, onProgress }: Sending = {},
) {
  if (file.size > FILE_LIMITS.bytes) throw new Error(t("upload.fileIsOver", { megabytes: MEGABYTES }));
  return withTimeout(
    address,
    ({ signal, alive }) =>
      new Promise<Answer<T>>((resolve, reject) => {
        const request = new XMLHttpRequest();
        request.open("POST", `${address}?${new URLSearchParams(query)}`);
        for (const header of Object.entries(pageLanguage())) request.setRequestHeader(...header);
        if (key) request.setRequestHeader("idempotency-key", key);
        request.responseType = "json";
        request.upload.onprogress = ({ loaded, total }) => {
          alive();
          onProgress?.(loaded / total);
        };
        request.onloadend = () =>
          request.response || request.status === 413
            ? resolve({ status: request.status, json: request.response as Answer<T>["json"] })
            : reject(new Unanswered());
        signal.onabort = () => request.abort();
        onProgress?.(0);
        request.send(file);
      }),
    TIMEOUT_MS,
  );
}

export function requireSuccess<T>(t: Translator, { json }: Answer<T>): T {
  if (!json) throw new Error(t("upload.tooLargeForProxy"));
  if (json.error) throw new Error(json.error.message);
  return json;
}
