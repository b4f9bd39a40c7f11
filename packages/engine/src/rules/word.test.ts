import { expect, test } from "vitest";
import { normalise } from "./word";

test.each([
  [" FUNGO\n", "en", false, "fungo"],
  ["SEN\u0303OR", "es", false, "señor"],
  ["SEÑOR", "es", true, "senor"],
  ["KIRAZ", "tr", false, "kıraz"],
  ["KİRAZ", "tr", false, "kiraz"],
  ["KİRAZ", "en", false, "kiraz"],
  ["Außen", "de", true, "außen"],
  ["ЧАЙКА", "ru", true, "чайка"],
])("%j in %s, folding accents: %s", (text, locale, foldAccents, word) => {
  expect(normalise(text, { locale, foldAccents })).toBe(word);
});
