import { expect, test } from "vitest";
import { keyRowsFor } from "./key-rows";

test.each([
  ["abcdefghijklmnopqrstuvwxyz", "qwertyuiop asdfghjkl zxcvbnm"],
  ["abcdefghijlmnñopqrstuvxyz", "ñ qertyuiop asdfghjl zxcvbnm"],
  ["einñoprsu", "einñop rsu"],
  ["абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "абвгдеёжз ийклмнопр стуфхцчшщ ъыьэюя"],
])("%s is laid out as %s", (alphabet, rows) => {
  expect(keyRowsFor([...alphabet]).map((row) => row.join(""))).toEqual(rows.split(" "));
});
