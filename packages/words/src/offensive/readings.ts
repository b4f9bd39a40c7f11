const LEET: Readonly<Record<string, string>> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  6: "g",
  7: "t",
  8: "b",
  9: "g",
  "@": "a",
  $: "s",
  "!": "i",
};

const SEPARATORS = /[^\p{L}\d@$!]+/u;
const CASE_CHANGE = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;
const GAP_BETWEEN_LONE_LETTERS = /(?<=(?<![\p{L}\d])[\p{L}\d])[^\p{L}\d@$!]+(?=[\p{L}\d](?![\p{L}\d]))/gu;

const decodeLeet = (text: string): string => text.replace(/[\d@$!]/g, (sign) => LEET[sign] ?? sign);

function spellingsOf(part: string): string[] {
  // A bare number is a year or a shirt number, whatever it spells.
  if (!/\p{L}/u.test(part)) return [];
  const decoded = [part, part.replace(/[\d!]+$/, "")].map(decodeLeet);
  return [...part.split(/\P{L}+/u), ...decoded].flatMap((word) => {
    const lower = word.toLowerCase();
    // No word has a letter three times running, so it was stretched from one or two.
    return [lower.replace(/(.)\1{2,}/g, "$1"), lower.replace(/(.)\1{2,}/g, "$1$1")];
  });
}

/** The lower-case words that a reader might see in a name. */
export function readingsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  const chunks = plain.replace(GAP_BETWEEN_LONE_LETTERS, "").split(SEPARATORS);
  // Each chunk is read whole as well, since a change of case may be a disguise and not a boundary.
  const readings = chunks.flatMap((chunk) => [chunk, ...chunk.split(CASE_CHANGE)]).flatMap(spellingsOf);
  // In Spanish and German, ñ and an umlaut make another word.
  return [
    ...readings,
    ...name
      .normalize("NFC")
      .toLowerCase()
      .replaceAll("ß", "ss")
      .split(/\P{L}+/u),
  ];
}
