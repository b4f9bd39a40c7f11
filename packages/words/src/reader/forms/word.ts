import { isTag, type Element } from "domhandler";
import { DomUtils, parseDocument } from "htmlparser2";
import mammoth from "mammoth";
import type { Hidden } from "../codes";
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

/** A link or a tracked change may lie between a run and its paragraph. */
function paragraphOf({ parent }: Element): Element | undefined {
  if (!parent || !isTag(parent)) return undefined;
  return parent.name === "w:p" ? parent : paragraphOf(parent);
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
  function byStyle(named?: Element, depth = 0): boolean | undefined {
    const style = named && depth < 20 ? styles.get(named.attribs["w:val"]) : undefined;
    return style && (vanishes(style) ?? byStyle(childOf(style, "w:basedOn"), depth + 1));
  }
  let shown = "";
  let from = 0;
  for (const run of elementsIn(xml, "w:r")) {
    const isHidden =
      vanishes(run) ??
      byStyle(childOf(run, "w:rPr", "w:rStyle")) ??
      byStyle(childOf(paragraphOf(run), "w:pPr", "w:pStyle"));
    if (!isHidden || (run.startIndex ?? 0) < from) continue;
    if (childOf(run, "w:t")) onHidden();
    shown += xml.slice(from, run.startIndex ?? 0);
    from = (run.endIndex ?? 0) + 1;
  }
  return shown + xml.slice(from);
}

export async function readWord(parts: Map<string, Buffer>): Promise<{ html: string; hidden: Hidden[] }> {
  const hidden: Hidden[] = [];
  const styles = String(parts.get("word/styles.xml") ?? "");
  for (const [name, bytes] of parts) {
    if (!bytes.includes("<w:r")) continue;
    // mammoth skips a simple field, with the text that it shows.
    const xml = String(bytes).replace(/<\/?w:fldSimple\b[^<>]*>/g, "");
    const mayHide = xml.includes("w:vanish") || styles.includes("w:vanish");
    parts.set(
      name,
      Buffer.from(mayHide ? withoutHiddenRuns(xml, styles, () => hidden.push({ code: "hidden-text" })) : xml),
    );
  }
  return { html: (await mammoth.convertToHtml({ buffer: repack(parts) }, OPTIONS)).value, hidden };
}
