import { LESSONS } from "@jotto/engine";
import { loadDictionary } from "@jotto/words/dictionaries";
import { expect, test } from "vitest";
import { useSite, Visitor } from "@/server/api/site.test-support";

useSite();

async function languageFor(visitor, header) {
  const answer = await visitor.fetch("/api/trpc/account.me", {
    headers: header ? { "accept-language": header } : {},
  });
  return (await answer.json()).result.data.wordLanguage;
}

test.each([
  [undefined, "en"],
  ["*", "en"],
  ["es-MX,es;q=0.9,en;q=0.8", "es"],
  ["en;q=0.5, fr-CA", "fr"],
  ["nl-BE,de;q=0.7,en;q=0.6", "de"],
  ["ja", "en"],
  [";;;q=,", "en"],
])("a newcomer whose browser asks for %j has words in %s", async (header, language) => {
  expect(await languageFor(new Visitor(), header)).toBe(language);
});

test("a choice outlasts signing up, and holds in any browser", async () => {
  const player = new Visitor();
  await player.api.account.setWordLanguage.mutate({ language: "de" });
  const { name } = await player.signUp();
  const laptop = new Visitor();
  await laptop.signIn(name);
  expect(await languageFor(laptop, "fr")).toBe("de");
});

test.each(["es", "fr", "de"])("every lesson has its positions in %s", async (language) => {
  const { secrets, familiar } = await loadDictionary(language);
  const known = new Set([...secrets, ...familiar]);
  for (const lesson of LESSONS) {
    for (const seed of [1, 2, 3]) {
      const positions = await new Visitor().api.ladder.exercises.query({ lesson, seed, language });
      const words = positions.flatMap(
        ({ turns, secret, best }) => turns?.map(({ word }) => word) ?? secret ?? best,
      );
      expect([positions.length, words.filter((word) => !known.has(word))]).toEqual([4, []]);
    }
  }
});
