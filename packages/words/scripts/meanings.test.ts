import { expect, it } from "vitest";
import { ENGLISH } from "../src/english";
import { findMeanings, readChoices } from "./meanings";
import type { Sense } from "./wordnet";

const PLAIN: Sense = {
  lemma: "blick",
  part: "n",
  number: 1,
  count: 0,
  gloss: "plain",
  proper: false,
  rude: false,
};

function meaningAmong(word: string, ...changes: Partial<Sense>[]): string | undefined {
  const senses = changes.map((change) => ({ ...PLAIN, ...change }));
  return findMeanings([word], (lemma) => senses.filter((sense) => sense.lemma === lemma)).get(word);
}

it("takes the commonest part of speech, and its commonest sense", () => {
  const verbs = [
    { part: "v", count: 2, gloss: "rarer" },
    { part: "v", count: 3, gloss: "commonest" },
  ] as const;
  expect(meaningAmong("blick", { count: 4 }, ...verbs)).toBe("commonest");
});

it.each([{ proper: true }, { rude: true }, { gloss: "a whore" }, { gloss: "a derogatory term for a fool" }])(
  "passes over a sense with %o",
  (unfit) => {
    expect(meaningAmong("blick", { count: 9, gloss: "unfit", ...unfit }, {})).toBe("plain");
    expect(meaningAmong("blick", unfit)).toBeUndefined();
  },
);

it("reads a word as a form of its base only if that is far commoner", () => {
  const own = { lemma: "blicked", part: "a", count: 2 } as const;
  expect(meaningAmong("blicked", own, { part: "v", count: 10, gloss: "hop" })).toBe("plain");
  expect(meaningAmong("blicked", own, { part: "v", count: 11, gloss: "hop" })).toBe("a form of blick: hop");
});

it("has sense choices only for secrets, so a typing slip shows", () => {
  const secrets = new Set(ENGLISH.secrets);
  expect([...readChoices().keys()].filter((word) => !secrets.has(word))).toEqual([]);
});
