import { readRoster, readWordFile } from "@jotto/words/reader";
import { expect, test } from "vitest";
import { wordDocument, workbook } from "../../words/src/reader/files.test-support";
import { translatorFor } from "./catalogues";
import { LOCALE_CODES } from "./index";
import { describeReport, describeUnreadable } from "./reader";

const english = translatorFor("en");
const read = (file, options?) => readWordFile(Buffer.from(file), options);

test.each([
  [
    "%PDF-1.7",
    {},
    "This is a PDF. Save the words as plain text, CSV, .xlsx or .docx, or copy and paste them.",
  ],
  [" ", {}, "This file is empty. Add some words, one a line, and try again."],
  ["ox", {}, 'No word of 3 to 8 letters was found. Left out: "ox" (too short). Try one word a line.'],
  ["apple", { locale: "xx" }, 'The locale "xx" is unknown. Choose from: en, tr.'],
  [new Uint8Array(11 * 2 ** 20), {}, "This file is over 10 MB. Split it into smaller lists."],
])("a failure says why, and what to do (%#)", async (file, options, sentence) => {
  expect(describeUnreadable(english, await read(file, options))).toBe(sentence);
});

test("a report is worded, and its values stay as they are", async () => {
  const rows = [
    ["apple", "manzana"],
    ["pear", "pera"],
  ];
  const { report } = await read(workbook({ One: rows, Two: [["plum"]], ".Old": [["fig"]] }));
  expect(describeReport(english, report)).toMatchObject({
    form: "Excel workbook",
    leftOut: [{ reason: "hidden in the file", examples: [{ line: null, text: "the sheet .Old" }] }],
    doubts: [
      {
        question: "Which part of the file holds the words?",
        chosen: "1:1,2:1",
        choices: [{ label: "One: Column 1, Two: Column 1" }, { value: "1:2", label: "One: Column 2" }],
      },
    ],
  });
  const tables = await read(wordDocument(rows, [["Table 2"], ["plum"]]));
  expect(tables.words).toEqual(["apple", "pear", "plum"]);
  expect(describeReport(translatorFor("de"), tables.report).places[0]).toMatchObject({
    value: "1:1",
    label: "Tabelle 1: Spalte 1",
  });
});

test.each(LOCALE_CODES)(
  "the headings that %s advises for a roster are known to the reader",
  async (locale) => {
    const advice = describeUnreadable(translatorFor(locale), { code: "no-name-column", params: {} });
    const [whole, first, last] = advice.match(/[“«„].+?[”»“]/gu).map((quoted) => quoted.slice(1, -1).trim());
    for (const text of [`Who;${whole}\nPat Kay;Amy Lee`, `Who;${last};${first}\nPat Kay;Lee;Amy`])
      expect((await readRoster(Buffer.from(text))).names).toEqual(["Amy Lee"]);
  },
);
