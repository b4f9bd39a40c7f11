import contentDisposition from "content-disposition";

/** A file to save. Its name may be a player's own text, so the header is encoded and names no folder. */
export function download(body: BodyInit, fileName: string, type: string): Response {
  const name = fileName.replace(/[/\\:*?"<>|]/g, "-");
  return new Response(body, {
    headers: {
      "content-type": `${type}; charset=utf-8`,
      "content-disposition": contentDisposition(name, { fallback: name.replace(/[^ -~]/gu, "_") }),
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    },
  });
}
