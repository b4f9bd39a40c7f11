import { shorten } from "./gloss";
import { stemsOf } from "./inflection";
import { readEntries, readList } from "./lists";
import type { Part, Sense, WordNet } from "./wordnet";

const LINE_LENGTH = 90;
/** A base word's counts cover all its forms, so it must lead by far to be the likelier reading of one. */
const BASE_LEAD = 5;
/** The order among equal counts. */
const PARTS: readonly Part[] = ["n", "a", "v", "r"];
/** Rude and adult senses that WordNet does not mark. */
const UNFIT =
  /\b(?:have sex|opposite sex|recreational drugs|sexual\w*|intercourse|homosexual\w*|offensive (?:term|name|word)s?|derogatory|disparaging|pejorative|obscene|slur|street names?|marijuana|heroin|cocaine|abbreviation|eskimo|mentally irregular|seductive)\b/;
/** An animal's or a tree's name should mean the living thing, though WordNet often puts its product first. */
const PRODUCT = /^[^;]*\b(?:wood|flesh|fur|meat) (?:of|from)\b/;

const total = (senses: readonly Sense[]) => senses.reduce((sum, { count }) => sum + count, 0);
const commonest = (groups: Sense[][]) =>
  groups.filter((senses) => senses.length > 0).sort((a, b) => total(b) - total(a))[0] ?? [];

/** The sense choices of `data/senses.txt`, by word: `n3`, `begin.v1` or `none`. */
export function readChoices(): Map<string, string> {
  const choices = new Map<string, string>();
  for (const entry of readEntries("senses")) {
    const [, word, choice] = /^([a-z]+)=(none|(?:[a-z]+\.)?[nvar]\d+)$/.exec(entry) ?? [];
    if (!word || !choice) throw new Error(`data/senses.txt: cannot read "${entry}".`);
    if (choices.has(word)) throw new Error(`data/senses.txt: "${word}" is there twice.`);
    choices.set(word, choice);
  }
  return choices;
}

/** A line of meaning for each of `words` that has one. */
export function findMeanings(words: readonly string[], wordNet: WordNet): Map<string, string> {
  const offensive = new Set(readList("offensive"));
  const notInflected = new Set(readList("not-inflected"));
  const choices = readChoices();

  function isFit({ gloss, proper, rude }: Sense): boolean {
    const definition = gloss.toLowerCase().replace(/".*/, "");
    return (
      !proper &&
      !rude &&
      !UNFIT.test(definition) &&
      !definition.split(/\W+/).some((word) => offensive.has(word))
    );
  }

  function weight({ lemma, part, number, count, gloss }: Sense): number {
    // A choice for a base word holds for its forms too.
    if (choices.get(lemma) === `${part}${number}`) return Number.MAX_SAFE_INTEGER;
    return PRODUCT.test(gloss) ? -1 : count;
  }

  const sensesOf = (lemma: string, part: Part) =>
    wordNet(lemma)
      .filter((sense) => sense.part === part && isFit(sense))
      .sort((a, b) => weight(b) - weight(a) || a.number - b.number);

  function baseSenses(word: string, endings: string[], part: Part): Sense[] {
    // "Hoped" is not from "hop", which would double its p.
    const stems = stemsOf(word, endings).filter(
      (stem) => !/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem) || word.startsWith(stem + stem.slice(-1)),
    );
    return commonest(stems.map((stem) => sensesOf(stem, part)));
  }

  function likeliestSense(word: string): Sense | undefined {
    const own = commonest(PARTS.map((part) => sensesOf(word, part)));
    const verb = baseSenses(word, ["ed", "ing"], "v");
    if (own.length === 0) return verb[0] ?? baseSenses(word, ["er", "est"], "a")[0];
    const mayBeInflected = /[aeiouy].*(?:[^e]ed|ing)$/.test(word) && !notInflected.has(word);
    return mayBeInflected && total(verb) > BASE_LEAD * total(own) ? verb[0] : own[0];
  }

  function chosenSense(word: string, choice: string): Sense | undefined {
    if (choice === "none") return undefined;
    const [name, lemma = word] = choice.split(".").reverse();
    const sense = wordNet(lemma).find(({ part, number }) => `${part}${number}` === name);
    if (!sense) throw new Error(`data/senses.txt: WordNet has no sense ${choice} for "${word}".`);
    return sense;
  }

  const meanings = new Map<string, string>();
  for (const word of words) {
    const choice = choices.get(word);
    const sense = choice ? chosenSense(word, choice) : likeliestSense(word);
    if (!sense) continue;
    const lead = sense.lemma === word ? "" : `a form of ${sense.lemma}: `;
    meanings.set(word, lead + shorten(sense.gloss, LINE_LENGTH - lead.length));
  }
  return meanings;
}
