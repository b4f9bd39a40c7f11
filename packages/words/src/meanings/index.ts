import generated from "../generated/meanings.json" with { type: "json" };

const MEANINGS: ReadonlyMap<string, string> = new Map(
  generated.lines.split("\n").map((line) => {
    const [word = "", meaning = ""] = line.split("\t");
    return [word, meaning];
  }),
);

/**
 * A line on the commonest sense of a built-in secret, given in lower case. Null for any other word, and where
 * WordNet has no fit sense. The table is large, so it belongs in no browser bundle.
 */
export const meaningOf = (word: string): string | null => MEANINGS.get(word) ?? null;
