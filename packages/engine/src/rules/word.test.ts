import { expect, test } from "vitest";
import { normalise } from "./word";

test.each([
  [" FUNGO\n", "en", false, "fungo"],
  ["SEN\u0303OR", "es", false, "señor"],
  ["SEÑOR", "es", true, "señor"],
  ["Pingüino", "es", true, "pinguino"],
  ["CŒUR", "fr", true, "coeur"],
  ["cœur", "fr", false, "cœur"],
  ["Ĳsbeer", "en", false, "ijsbeer"],
  ["waﬄe", "en", false, "waffle"],
  ["paraŀlel", "en", false, "paral·lel"],
  ["ΛΟΓΟΣ", "en", false, "λογος"],
  ["λογοσ", "en", false, "λογος"],
  ["מלכ", "en", false, "מלך"],
  ["סירופ", "en", false, "סירופ"],
  ["מֶלֶךְ", "en", true, "מלך"],
  ["أَسَد", "en", true, "أسد"],
  ["جمـــل", "en", false, "جمل"],
  ["\ufedb\ufee0\ufe90", "en", false, "كلب"],
  ["Дев'ять", "en", false, "дев’ять"],
  ["моро\u0301з", "en", true, "мороз"],
  ["குதிரை", "en", true, "குதிரை"],
  ["KIRAZ", "tr", false, "kıraz"],
  ["KİRAZ", "tr", false, "kiraz"],
  ["KİRAZ", "en", false, "kiraz"],
  ["Außen", "de", true, "außen"],
  ["ЧАЙКА", "ru", true, "чайка"],
])("%j in %s, folding accents: %s", (text, locale, foldAccents, word) => {
  expect(normalise(text, { locale, foldAccents })).toBe(word);
});

test("a dictionary of code points keeps the spelling that it was stored with", () => {
  const spelling = { locale: "en", foldAccents: true, letters: "code-points" };
  expect(["SEÑOR", "cœur", "ﬁn", "מֶלֶךְ"].map((word) => normalise(word, spelling))).toEqual([
    "senor",
    "cœur",
    "ﬁn",
    "מֶלֶךְ",
  ]);
});
