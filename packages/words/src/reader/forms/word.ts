import { isTag, type Element } from "domhandler";
import { DomUtils, parseDocument } from "htmlparser2";
import mammoth from "mammoth";
import { repack } from "./zip";

const OPTIONS = {
  styleMap: ["p.Title => h1:fresh", "p[style-name='Title'] => h1:fresh", "p.Subtitle => h2:fresh"],
  convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: "" })),
};

const elementsIn = (xml: string, name: string) =>
  DomUtils.getElementsByTagName(
    name,
    parseDocument(xml, { xmlMode: true, withStartIndices: true, withEndIndices: true }),
  );

function childOf(parent: Element | null | undefined, ...[name, ...path]: string[]): Element | undefined {
  const child = parent?.children.filter(isTag).find((one) => one.name === name);
  return path.length > 0 ? childOf(child, ...path) : child;
}

/** Undefined where a run or a style does not say. */
function vanishes(element: Element | undefined): boolean | undefined {
  const vanish = childOf(element, "w:rPr", "w:vanish");
  return vanish && !/^(?:0|false|off)$/.test(vanish.attribs["w:val"] ?? "");
}

/** mammoth would show hidden text, so the runs that have it are cut out first. */
function withoutHiddenRuns(xml: string, stylesXml: string, onHidden: () => void): string {
  const styles = new Map(
    elementsIn(stylesXml, "w:style").map((style) => [style.attribs["w:styleId"], style]),
  );
  const byStyle = (named?: Element) => named && vanishes(styles.get(named.attribs["w:val"]));
  let shown = "";
  let from = 0;
  for (const run of elementsIn(xml, "w:r")) {
    const isHidden =
      vanishes(run) ??
      byStyle(childOf(run, "w:rPr", "w:rStyle")) ??
      byStyle(childOf(run.parent as Element, "w:pPr", "w:pStyle"));
    if (!isHidden || (run.startIndex ?? 0) < from) continue;
    if (childOf(run, "w:t")) onHidden();
    shown += xml.slice(from, run.startIndex ?? 0);
    from = (run.endIndex ?? 0) + 1;
  }
  return shown + xml.slice(from);
}

export async function readWord(parts: Map<string, Buffer>): Promise<{ html: string; hidden: string[] }> {
  const hidden: string[] = [];
  const styles = String(parts.get("word/styles.xml") ?? "");
  for (const [name, bytes] of parts) {
    const xml = String(bytes);
    if (!xml.includes("<w:r") || !(xml.includes("w:vanish") || styles.includes("w:vanish"))) continue;
    parts.set(name, Buffer.from(withoutHiddenRuns(xml, styles, () => hidden.push("a run of text"))));
  }
  return { html: (await mammoth.convertToHtml({ buffer: repack(parts) }, OPTIONS)).value, hidden };
}
