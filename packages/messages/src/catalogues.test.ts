import { globSync } from "tinyglobby";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  isPluralElement,
  isSelectElement,
  isTagElement,
  parse,
  TYPE,
} from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { readCatalogues } from "../scripts/read-catalogues";
import { flatten, keysMentionedIn, pick } from "./mentions";

const catalogues = readCatalogues().map(({ locale, messages }) => [locale, new Map(flatten(messages))]);
const [[, english], ...others] = catalogues;
const KEYS = [...english.keys()];

const KINDS = { [TYPE.number]: "number", [TYPE.plural]: "number", [TYPE.date]: "date", [TYPE.time]: "date" };

function* parametersIn(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    yield `${element.value}: ${isTagElement(element) ? "tag" : (KINDS[element.type] ?? "text")}`;
    if (isTagElement(element)) yield* parametersIn(element.children);
    // A language may need more plural forms than English, but has the same cases to choose from.
    if (isSelectElement(element))
      yield* Object.keys(element.options).map((name) => `${element.value} = ${name}`);
    if (isSelectElement(element) || isPluralElement(element))
      for (const { value } of Object.values(element.options)) yield* parametersIn(value);
  }
}

const parametersOf = (message) => [...new Set(parametersIn(parse(message)))].sort().join(", ");

describe.each(others)("%s", (_, messages) => {
  test("has every message, and no other", () => {
    expect(KEYS.filter((key) => !messages.get(key))).toEqual([]);
    expect([...messages.keys()].filter((key) => !english.has(key))).toEqual([]);
  });

  test("takes the same parameters as English", () => {
    const differences = KEYS.filter((key) => messages.has(key))
      .map((key) => ({ key, english: parametersOf(english.get(key)), here: parametersOf(messages.get(key)) }))
      .filter(({ english, here }) => english !== here);
    expect(differences).toEqual([]);
  });
});

test.each(catalogues)(
  "%s has no straight apostrophe before a brace or a tag, where ICU would swallow it",
  (_, messages) => {
    expect([...messages].filter(([, message]) => /'[{<#]/.test(message))).toEqual([]);
  },
);

test("every message is used", () => {
  const sources = globSync(["{apps,packages}/*/src/**/*.{ts,tsx}"], {
    cwd: fileURLToPath(new URL("../../..", import.meta.url)),
    ignore: ["**/generated/**", "**/*.{test,test-support}.ts", "**/mentions.ts"],
    absolute: true,
  });
  const used = new Set(sources.flatMap((file) => keysMentionedIn(readFileSync(file, "utf8"), KEYS)));
  expect(KEYS.filter((key) => !used.has(key))).toEqual([]);
});

test("source mentions a message by its key, or a group by a template", () => {
  const keys = ["a.one", "a.oneMore", "a.level.easy", "a.level.hard", "a.levels", "b.one"];
  const mentioned = keysMentionedIn('t("a.one"); t(`a.level.${level}`); b.one', keys);
  expect(mentioned).toEqual(["a.one", "a.level.easy", "a.level.hard"]);
  const messages = { a: { one: "1", oneMore: "2", level: { easy: [["n"]] } }, b: { one: "3" } };
  expect(pick(messages, new Set(mentioned))).toEqual({ a: { one: "1", level: { easy: [["n"]] } } });
});
