import { globSync } from "tinyglobby";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { parametersIn } from "../scripts/parameters";
import { readCatalogues } from "../scripts/read-catalogues";
import { translatorFor } from "./catalogues";
import { flatten, keysMentionedIn, pick } from "./mentions";

const catalogues = readCatalogues().map(({ locale, messages }) => [locale, new Map(flatten(messages))]);
const [[, english], ...others] = catalogues;
const KEYS = [...english.keys()];

/** A language may need more plural forms than English, but has the same cases to choose from. */
function parametersOf(message) {
  const uses = parametersIn(message).flatMap(({ name, type, cases = [] }) => [
    `${name}: ${type}`,
    ...cases.map((one) => `${name} = ${one}`),
  ]);
  return [...new Set(uses)].sort().join(", ");
}

describe.each(others)("%s", (_, messages) => {
  test("has every message, and no other", () => {
    expect(KEYS.filter((key) => !messages.get(key))).toEqual([]);
    expect([...messages.keys()].filter((key) => !english.has(key))).toEqual([]);
  });

  test("has no sentence that is still English", () => {
    const isSentence = (message) => /\p{L}+ \p{L}+ \p{L}+/u.test(message.replace(/\{.*\}/, ""));
    expect(
      KEYS.filter((key) => messages.get(key) === english.get(key) && isSentence(english.get(key))),
    ).toEqual([]);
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

test.each(catalogues)("%s can write every message, whatever its counts and cases", (locale, messages) => {
  const t = translatorFor(locale);
  const samples = (count) => ({ string: "x", number: count, Date: new Date(0), Tag: (inside) => inside });
  const broken = [...messages].filter(([key, message]) =>
    [0, 1, 2].some((count) => {
      const values = parametersIn(message).map(({ name, type, cases }) => [
        name,
        cases?.[count] ?? samples(count)[type],
      ]);
      return t.rich(key, Object.fromEntries(values)) === key;
    }),
  );
  expect(broken).toEqual([]);
});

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
