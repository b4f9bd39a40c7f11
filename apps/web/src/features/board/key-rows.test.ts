import { expect, test } from "vitest";
import { keyRowsFor } from "./key-rows";

test.each([
  ["abcdefghijklmnopqrstuvwxyz", "qwertyuiop asdfghjkl zxcvbnm"],
  ["abcdefghijlmnñopqrstuvxyz", "ñ qertyuiop asdfghjl zxcvbnm"],
  ["einñoprsu", "einñop rsu"],
  ["абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "абвгдеёжз ийклмнопр стуфхцчшщ ъыьэюя"],
  ["אבגד", "דגבא"],
  ["abcdefghijklmnñopqrstuvwxyz", "qwertyuiop asdfghjklñ zxcvbnm", "es"],
  ["abcdeéfghijklmnopqrstuvwxyz", "é azertyuiop qsdfghjklm wxcvbn", "fr"],
])("%s is laid out as %s", (alphabet, rows, language) => {
  expect(keyRowsFor([...alphabet], language).map((row) => row.join(""))).toEqual(rows.split(" "));
});

test("syllables, and an alphabet that is too large, are left to the device's keyboard", () => {
  const kana = Array.from({ length: 60 }, (_, at) => String.fromCodePoint(0x3042 + at));
  expect([keyRowsFor([..."강아지"]), keyRowsFor(kana)]).toEqual([null, null]);
});
