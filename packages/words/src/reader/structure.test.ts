import { describe, expect, it } from "vitest";
import { openCell, openDocument, wordDocument, workbook, workbookParts, zip } from "./files.test-support";
import { readWordFile } from "./index";

const read = (file, options?) => readWordFile(typeof file === "string" ? Buffer.from(file) : file, options);

async function outcome(file, options?) {
  const reading = await read(file, options);
  return reading.ok ? reading.words.join(" ") : reading.code;
}

const FRUIT = ["apple", "pear", "plum"];
const each = (write) => FRUIT.map(write).join("\n");

describe("the words are found by their place", () => {
  it.each([
    [
      "terms over definitions",
      `# Fruit\n\n${each((word) => `${word}\n: Round, sweet thing. "I ate one."\n`)}`,
    ],
    ["terms over sentences", each((word) => `${word}\nIt grows on a tree in the garden.\n`)],
    [
      "headings over labels",
      `# Fruit\n${each((word, at) => `## ${at + 1}. **${word}**\n- **Meaning**: a fruit\n- **Example**: I ate one.\n`)}`,
    ],
    [
      "headings over prose",
      `# Fruit\n## Contents\n${each((word) => `### ${word.toUpperCase()}\n\n*noun*\n\nA fruit, sweet, round.\n`)}`,
    ],
    ["headings over synonyms", each((word) => `## ${word}\n\nSynonyms: fruit${word}, snack, treat\n`)],
    [
      "headings over parts",
      each((word) => `## ${word}\n### Meaning\nIt is a fruit.\n### Example\nI ate one.\n`),
    ],
    ["lists under headings", "# Fruit\n## Autumn\n- apple\n- pear\n## Summer\n- plum"],
    ["lists under lists", "## Shop\n- Autumn\n  - apple\n  - pear\n- Summer\n  - plum"],
    [
      "lists between prose",
      "## One\n\nWords with two letters the same, and some\nreview\n\n1. apple\n2. pear\n\n## Two\nLearn it well\n\n1. plum",
    ],
    [
      "plain lists between prose",
      "Words with two letters the same, and some\nreview\n\n1. apple\n2. pear\n3. plum",
    ],
    ["bold terms", `## Fruit\n\n${each((word) => `**${word}** grows on trees\n`)}`],
    ["bold letters", "## Fruit\n- a**pp**le\n- **pe**ar\n- [plum](http://example.org)"],
    [
      "a Markdown table among prose",
      `# Fruit\nLearn these, please.\n\n|No|Word|Clue|\n|--:|---|---|\n${each((word, at) => `|${at}|\`${word}\`|a fruit|`)}\n\nThanks`,
    ],
    ["fields on lines", each((word) => `Word: ${word}\nType: noun\nMeaning: a fruit\n`)],
    ["terms that may lack a pronunciation", "apple [ˈæpl] n.苹果\npear n.梨\nplum[ plʌm] n.李子"],
    ["terms before another script", "apple 苹果\npear 梨\nplum 李子"],
    ["a header under a header", "Unnamed: 0,Unnamed: 1,Unnamed: 2\nWord,,\napple,pear,plum\npear,plum,apple"],
    [
      "a header under an index",
      "Unnamed: 0,Unnamed: 1\nWord,Meaning\napple,red one\npear,green one\nplum,dark one",
    ],
    ["two Word columns", "Word,Meaning,Word,Meaning\napple,red,pear,green\nplum,purple,,"],
    ["a meaning that spills", "Meaning,Word\nred one,apple\ngreen, soft, sweet,pear\ndark one,plum"],
    [
      "merged cells",
      '## Fruit\n<table><tr><td rowspan="2">In the autumn<td>apple<tr><td>pear<tr><td>In the summer<td>plum</table>',
    ],
    ["top headings over definitions", each((word) => `# ${word}\nsweet and round\n`)],
    ["a table under comments", "## Fruit\n# by hand\nword,count\napple,1\npear,2\nplum,3"],
    ["a table with row numbers", ",word,0\n0,apple,5\n1,pear,5\n2,plum,5"],
    [
      "a word beside its translation and tags",
      JSON.stringify(FRUIT.map((en) => ({ en, es: `${en}as`, tags: ["food"] }))),
    ],
    ["two numbered columns", "1,apple,3,pear\n2,plum,4,plum"],
    ["lists in cells", 'Week,Words\nWeek 1,"apple, pear"\nWeek 2,"plum, pear"'],
    [
      "settings beside lists",
      "settings:\n  speed: slow\nspeech:\n  engine: local\n  accent: north\n  voice: soft\n  pitch: low\nyear2:\n  - apple\nyear3:\n  - pear\n  - plum",
    ],
    [
      "lists under two keys",
      "year2:\n  autumn:\n    - apple\n  spring:\n    - pear\nyear3:\n  autumn:\n    - plum",
    ],
    ["keys under topics", '{"Autumn":{"apple":"manzana","pear":"pera"},"Summer":{"plum":"ciruela"}}'],
    [
      "records with synonyms",
      JSON.stringify(FRUIT.map((word) => ({ word, synonyms: [`${word}s`, "fruit"] }))),
    ],
    [
      "keys over records",
      JSON.stringify(
        Object.fromEntries(
          FRUIT.map((word) => [word, { meaning: "a fruit", synonyms: [`${word}s`, "snack"] }]),
        ),
      ),
    ],
    [
      "arrays in a typed object",
      "export const fruit: Record<string, string[]> = {\n  easy: [\n    'apple', 'pear',\n  ],\n  'hard': ['plum']\n};",
    ],
    [
      "arrays in a Python dict",
      "FRUIT: dict[str, list[str]] = {\n  'easy': ['apple', 'pear'],\n  'hard': ['plum'],\n}",
    ],
    ["cells in a heading's style", wordDocument(FRUIT.map((word) => [`# ${word}`, "It grows on a tree."]))],
    ["Word's headings", wordDocument(...FRUIT.flatMap((word) => [`# ${word}`, "It grows on a tree."]))],
    [
      "pairs in cells",
      wordDocument([
        ["Apple:manzana", "Pear: pera"],
        ["Plum - ciruela", ""],
      ]),
    ],
    [
      "Word's two Word columns",
      wordDocument([
        ["Word", "Meaning", "Word", "Meaning"],
        ["apple", "red", "pear", "green"],
        ["plum", "dark", "", ""],
      ]),
    ],
    [
      "Word's tables under headings",
      wordDocument(
        "# Autumn",
        [
          ["apple", "It is red"],
          ["pear", "It is green"],
        ],
        "# Summer",
        [["plum", "It is dark"]],
      ),
    ],
    [
      "a README's list among its other sections",
      `# Fruit\n## Contents\n- [List](#list)\n## Installation\nnpm install\n## List\n${each((word) => `- ${word}`)}\n## Credits\n- Quentin`,
    ],
    ["headings before a licence", `${each((word) => `## ${word}\nIt is a fruit.`)}\n## License\nMIT`],
    ["a list that is under Usage", `# Fruit\n## Usage\nCopy them to a file.\n${each((word) => `- ${word}`)}`],
    [
      "headings under the letters of an index",
      each((word, at) => `## ${"APQ"[at]}\n### ${word}\nIt is a fruit.`),
    ],
    [
      "headings over lists of synonyms",
      each((word) => `## ${word}\nSynonyms:\n- ${word}let\n- ${word}kin\n`),
    ],
    ["lists of examples", "## Double p\n### Examples\n- apple\n## First p\n### Examples\n- pear\n- plum"],
    ["underlined headings", each((word) => `${word}\n----\nIt is a fruit.\n`)],
    ["HTML's terms", `# Fruit\n<dl>${each((word) => `<dt>${word}</dt><dd>snack</dd>`)}</dl>`],
    [
      "folded cards",
      `# Fruit\n${each((word) => `<details><summary>${word}</summary>it is a fruit</details>`)}`,
    ],
    ["italic terms", `## Fruit\n${each((word) => `- _${word}_ grows on trees`)}`],
    ["wiki links", `## Fruit\n${each((word) => `- [[${word}]] - grows on trees`)}`],
    ["terms over one gloss each", each((word) => `${word}\n    ${word}let`)],
    ["terms over their part of speech", each((word) => `${word}\nnoun\nIt is a fruit.\n`)],
    [
      "capitalised terms over short glosses",
      "Apple\nred and round\n\nPear\nsoft, green\n\nPlum\nsweet to eat",
    ],
    ["titles in capitals", "AUTUMN\napple\npear\nSUMMER\nplum"],
    ["a dictionary's marks", "apple¹ /a/ n. a fruit\npear2 /p/ n. a fruit\nplum, adj. very good"],
    [
      "a lesson's title and second forms",
      "Unidad 2\nel apple, la applea - red\nla pear - green\nplum - dark",
    ],
    ["plurals before translations", "der Apple, die Applee = red\ndie Pear, -n = green\nplum = dark"],
    [
      "columns named for languages",
      "italiano,Englisch,Français\napple,red,rouge\npear,green,vert\nplum,dark,noir",
    ],
    ["the words of two languages", "English words,French words\napple,pomme\npear,poire\nplum,prune"],
    [
      "a word beside its forms",
      "Singular,Plural,Past tense\napple,apples,appled\npear,pears,peared\nplum,plums,plummed",
    ],
    ["a word after its topic", "Topic,Item\nAutumn,apple\nWinter,pear\nSummer,plum"],
    ["a grid with another script", "apple,яблоко,pear,груша\nplum,слива,plum,терн"],
    ["groups side by side", "Red group,Blue group\napple,pear\nplum,plum"],
    ["lists under categories", '{"categories":{"autumn":["apple","pear"],"summer":["plum"]}}'],
    ["keys with articles", '{"la apple":"red","el pear":"green","la plum":"dark"}'],
    [
      "arrays after a type",
      'interface Bank {\n  easy: string[];\n}\nconst bank: Bank = {\n  easy: ["apple"],\n  hard: ["pear", "plum"],\n};',
    ],
    [
      "titles part-way down a sheet",
      workbook({
        One: [
          ["Word", "Clue"],
          ["Autumn"],
          ["apple", "red one"],
          ["pear", "green one"],
          ["apple", "crisp one"],
          ["Summer"],
          ["plum", "dark one"],
        ],
      }),
    ],
    [
      "sheets headed by their names",
      workbook({ Autumn: [["Autumn"], ["apple"], ["pear"]], Two: [["word"], ["plum"]] }),
    ],
    [
      "a sheet of marks",
      workbook({
        One: [["Word"], ...FRUIT.map((word) => [word])],
        Marks: [
          ["Name", "Score"],
          ["Quentin", 3],
        ],
      }),
    ],
    [
      "a practice sheet",
      workbook({
        One: [["Name:", "", "Date:"], ["Spellings", "Monday", "Friday"], ...FRUIT.map((word) => [word])],
      }),
    ],
    [
      "numbered lines in cells",
      wordDocument([
        ["List A", "List B"],
        ["1. apple\n2. ice cream\n3. pear", "1. plum\n2. pear"],
      ]),
    ],
    [
      "a bold term with its space",
      wordDocument(
        ...FRUIT.map(
          (word) =>
            `<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>${word} </w:t></w:r><w:r><w:t>grows slowly</w:t></w:r></w:p>`,
        ),
      ),
    ],
    [
      "a field",
      wordDocument(
        "apple",
        '<w:p><w:fldSimple w:instr="REF a"><w:r><w:t>pear</w:t></w:r></w:fldSimple></w:p>',
        "plum",
      ),
    ],
    [
      "a table in a table",
      `## Fruit\n<table><tr><td>We learn these<table>${each((word) => `<tr><td>${word}</td></tr>`)}</table></td></tr></table>`,
    ],
  ])("%s", async (_, file) => expect(await outcome(file)).toBe("apple pear plum"));

  it.each([
    ["WORDY using too many words [adj]\nWORDS <word=n> [n]\nWORLD the earth [n]", "wordy words world"],
    ["list: a set of things\nwords: what we say\nname: what you are called", "list words name"],
    [
      ["Apple", "License", "Plum"].map((word) => `## ${word}\nIt is a word.`).join("\n"),
      "apple license plum",
    ],
    ["Word,Clue,Level\nknee,a joint,1\nFebruary,,\nknot,a tie,1\nwrap,to cover,2", "knee february knot wrap"],
    ["¡hola!\n¿dónde?\nadiós", "hola dónde adiós"],
    ["das Fach, Fächer", "fach"],
    ["das Fach, Fächer\nder Apfel, Äpfel\nlaufen\nschnell", "fach apfel laufen schnell"],
    ["מילה,פירוש\nשלום,peace\nחלון,window", "שלום חלון"],
    ["מילה\nשלום\nחלון", "שלום חלון"],
  ])("reads %j", async (file, words) => expect(await outcome(file)).toBe(words));

  it("gives each of two Word columns its own clues, and a heading the sentence beneath it", async () => {
    const cluesOf = async (file) => (await read(file, { clues: true })).clues.map((pair) => pair.join(": "));
    expect(await cluesOf("Word,Meaning,Word,Meaning\napple,red,pear,green\nplum,dark,,")).toEqual([
      "apple: red",
      "pear: green",
      "plum: dark",
    ]);
    expect(await cluesOf(each((word) => `## ${word}\nIt is one of the ${word}s.`))).toContain(
      "pear: It is one of the pears.",
    );
  });
});

describe("what the author hid is left out, and reported", () => {
  const row = (words, attributes = "") =>
    `<table:table-row ${attributes}>${words.map(openCell).join("")}</table:table-row>`;
  const table = (rows, attributes = "") =>
    `<table:table table:name="One" ${attributes}>${rows}</table:table>`;
  const fruit = FRUIT.map((word) => row([word])).join("");
  const excel = (rows, change) => {
    const parts = workbookParts({ One: rows });
    return zip({ ...parts, "xl/worksheets/s0.xml": change(parts["xl/worksheets/s0.xml"]) });
  };
  const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;

  it.each([
    [
      { code: "hidden-sheet", sheet: ".Pupils" },
      workbook({ ".Pupils": [["Quentin"]], One: FRUIT.map((word) => [word]) }),
    ],
    [
      { code: "hidden-column", sheet: "One", number: 1 },
      excel(
        FRUIT.map((word) => [`quentin${word[1]}`, word]),
        (xml) => xml.replace("<sheetData>", '<cols><col min="1" max="1" hidden="1"/></cols>$&'),
      ),
    ],
    [
      { code: "hidden-row", sheet: "One", number: 1 },
      excel([["quentin"], ...FRUIT.map((word) => [word])], (xml) =>
        xml.replace('<row r="1"', '$& hidden="true"'),
      ),
    ],
    [
      { code: "hidden-sheet", sheet: "One" },
      openDocument(
        table(fruit) + table(row(["quentin"]), 'table:style-name="shy"'),
        '<style:style style:name="shy"><style:table-properties table:display="false"/></style:style>',
      ),
    ],
    [
      { code: "hidden-row", sheet: "One", number: 4 },
      openDocument(table(fruit + row(["quentin"], 'table:visibility="filter"'))),
    ],
    [
      { code: "hidden-row", sheet: "One", number: 4 },
      openDocument(
        table(
          `${fruit}<table:table-row-group table:display="false">${row(["quentin"])}</table:table-row-group>`,
        ),
      ),
    ],
    [
      { code: "hidden-column", sheet: "One", number: 1 },
      openDocument(
        table(
          `<table:table-column-group><table:table-column table:visibility="collapse"/></table:table-column-group>${FRUIT.map((word) => row(["quentin", word])).join("")}`,
        ),
      ),
    ],
    [
      { code: "hidden-text" },
      wordDocument(
        "apple",
        `<w:p>${run("pear")}${run(" quentin", "<w:vanish/>")}</w:p>`,
        `<w:p>${run("plum", '<w:vanish w:val="0"/>')}</w:p>`,
      ),
    ],
    [
      { code: "hidden-text" },
      zip({
        "word/styles.xml": `<w:styles ${WORD}><w:style w:styleId="Shy"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="Key"><w:basedOn w:val="Shy"/></w:style></w:styles>`,
        "word/document.xml": `<w:document ${WORD}><w:body>${each((word) => `<w:p>${run(word)}</w:p>`)}<w:p><w:pPr><w:pStyle w:val="Key"/></w:pPr><w:hyperlink>${run("quentin")}</w:hyperlink></w:p></w:body></w:document>`,
      }),
    ],
  ])("%j (%#)", async (what, file) => {
    const reading = await read(file, { picture: true });
    expect(reading.words).toEqual(FRUIT);
    expect(reading.report.leftOut).toMatchObject([{ reason: "hidden", examples: [{ text: what }] }]);
    expect(JSON.stringify(reading)).not.toMatch(/quentin/i);
  });

  it("and rows that are only grouped are read, without their comments", async () => {
    const noted = `<table:table-row><table:table-cell><office:annotation><text:p>check</text:p></office:annotation><text:p>plum</text:p></table:table-cell></table:table-row>`;
    const rows = `<table:table-header-rows>${row(["apple"])}</table:table-header-rows><table:table-row-group><table:table-row-group>${row(["pear"])}</table:table-row-group>${noted}</table:table-row-group>`;
    expect(await outcome(openDocument(table(rows)))).toBe("apple pear plum");
  });

  it.each([
    ["in another folder", (text) => text.replaceAll("xl/", "data/")],
    [
      "with prefixed names",
      (text) => text.replace(/<(\/?)(workbook|sheets?|worksheet|sheetData|row|c|is|t)\b/g, "<$1x:$2"),
    ],
    ["with absolute targets", (text) => text.replace('Target="worksheets', 'Target="/xl/worksheets')],
    [
      "in the strict form",
      (text) =>
        text.replaceAll(
          "schemas.openxmlformats.org/officeDocument/2006",
          "purl.oclc.org/ooxml/officeDocument",
        ),
    ],
  ])("and a workbook %s is not damaged", async (_, change) => {
    const parts = Object.entries(workbookParts({ One: FRUIT.map((word) => [word]) }));
    expect(await outcome(zip(Object.fromEntries(parts.map((part) => part.map(change)))))).toBe(
      "apple pear plum",
    );
  });
});

describe("a reading can be seen and mended", () => {
  const PAIRS = "English,French\nschool,école\nsummer,été\nox,bœuf";

  it("shows a table with what each cell would give", async () => {
    const { picture, report } = await read(PAIRS, { picture: true });
    expect(picture).toMatchObject([{ columns: ["1", "2"], isCut: false }]);
    expect(picture[0].rows[3]).toEqual({
      line: 4,
      cells: [
        { text: "ox", place: "1", words: [] },
        { text: "bœuf", place: "2", words: ["bœuf"] },
      ],
    });
    expect(report.doubts).toMatchObject([
      { option: "column", chosen: "1", choices: [{ labels: ["English"] }, { labels: ["French"] }] },
    ]);
  });

  it("takes and drops places and single words", async () => {
    expect(await outcome(PAIRS, { column: "1,2", drop: ["École"] })).toBe("school summer été bœuf");
    expect(await outcome(PAIRS, { take: ["bœuf", "absent"] })).toBe("school summer bœuf");
    expect(await read(PAIRS, { column: "", picture: true })).toMatchObject({ ok: true, words: [] });
  });

  it("says when most of a file gave no word", async () => {
    const prose = "We went to the zoo.\n".repeat(8);
    expect((await read(`${prose}- apple\n- pear`)).report.sparse).toEqual({ rows: 10, used: 2 });
    expect((await read("Week 3\napple\npear")).report.sparse).toBeNull();
  });

  it.each(["\n", " ", ",1\n"])("shows only the start of a long file, parted by %j", async (mark) => {
    const words = Array.from({ length: 20_000 }, (_, at) =>
      (17_576 + at).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]),
    );
    const { picture } = await read(words.join(mark), { picture: true });
    expect([picture[0].isCut, JSON.stringify(picture).length < 50_000]).toEqual([true, true]);
  });
});
