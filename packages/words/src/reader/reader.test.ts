import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { openSpreadsheet, wordDocument, workbook, workbookParts, zip } from "./files.test-support";
import { FILE_LIMITS, readWordFile, type ReadOptions } from "./index";

type File = string | Uint8Array;
const read = (file: File, options?: ReadOptions) =>
  readWordFile(typeof file === "string" ? Buffer.from(file) : file, options);

/** The words, or the code of the failure. */
async function outcome(file: File, options?: ReadOptions): Promise<string> {
  const reading = await read(file, options);
  return reading.ok ? reading.words.join(" ") : reading.code;
}

describe("forms", () => {
  it.each([
    "apple\npear\nplum\n",
    "Apple\rpear\rPLUM",
    "apple pear plum",
    "apple, pear, plum",
    "apple,pear,plum",
    "apple; pear;\nplum",
    "apple pear\nplum",
    "apple\npear, plum",
    "apple\tpear\tplum",
    "Week 3 Spelling\napple\npear\nplum",
    "Week 3\napple pear plum",
    "Mrs Lee's class\napple pear plum",
    "Spelling words:\napple, pear, plum",
    "Spelling words: apple, pear, plum",
    "Week 1: apple, pear\nWeek 2: plum, plum",
    "Orchard\n\napple\npear\nplum",
    "Orchard\n=======\napple\npear\nplum",
    "Name: ______\nDate: ______\napple\npear\nplum",
    "Week 3, Spring term\napple\npear\nplum",
    "# fruit, mostly\napple\n// ripe\npear # soft\nplum",
    "Orchard\n1. apple\n2. pear\n3. plum",
    "Autumn:\napple\npear\n\nSummer\nplum",
    '```json\n["apple","pear","plum"]\n```',
    "apple\nice cream\npear\nplum",
    "word\napple\npear\nplum",
    '"Word"\n"apple"\n"pear"\n"plum"',
    "1. apple\n2. pear\n3. plum",
    "1) apple 2) pear 3) plum",
    "1. apple\t2. pear\n3. plum",
    "- apple\n* pear\n• plum",
    "apple - a fruit, red\npear - a fruit, green\nplum - a fruit",
    "apple: a fruit\npear: another\nplum: a third",
    "1. apple (n.)\n2. pear (n.) a fruit\n3. plum n. a fruit",
    "apple a red fruit\npear a green fruit\nplum the purple one",
    "word count\napple 120\npear 30\nplum 1.5e-3",
    "apple NN 120\npear NN 30\nplum NN 4",
    "apple   red fruit\npear    green fruit\nplum    purple fruit",
    "apple*2,7\npear+1,1\nplum 4",
    '"apple", "pear", "plum"',
    "'apple',\n'pear',\n'plum',",
    "[apple, pear, plum]",
    "export const WORDS: string[] = [\n  'apple', // red\n  'pear',\n  'plum',\n];",
    "words = ('apple', 'pear', 'plum')",
    "const easy = ['apple'];\nconst hard = ['pear', 'plum'];",
    '["apple","pear","plum"]',
    '{"title":"Fruit","tags":["food"],"words":["apple","pear","plum"]}',
    '{"apple":"red","pear":"green","plum":"purple"}',
    '{"apple":1,"pear":1,"plum":1}',
    '{"apple":{"pos":"noun"},"pear":{"pos":"noun"},"plum":{"pos":"noun"}}',
    '{"a":["apple"],"p":["pear","plum"]}',
    '{"easy":["apple"],"hard":["pear","plum"]}',
    '[{"hint":"red","word":"apple"},{"hint":"green","word":"pear"},{"hint":"blue","word":"plum"}]',
    '[{"name":"Autumn","words":["apple"]},{"name":"Summer","words":["pear","plum"]}]',
    '[["apple",3],["pear",2],["plum",1]]',
    '{"word":"apple"}\n{"word":"pear"}\n{"word":"plum"}',
    "id,word\n1,apple\n2,pear\n3,plum",
    "fruit,price\napple,1\npear,2\nplum,3",
    "sep=;\nWort;Zahl\napple;1,5\npear;2,5\nplum;3",
    'Fruit list,\n,\nword,meaning\napple,"red,\nround"\npear,green\nplum,purple',
    "noun,apple\nnoun,pear\nnoun,plum",
    "apple,manzana\npear,pera\nplum,ciruela",
    "apple,noun,manzana\npear,noun,pera\nplum,noun,ciruela",
    "Week 1,Week 2\napple,pear\nplum,",
    "| Word | Meaning |\n|---|---|\n| apple | red |\n| pear | green |\n| plum | purple |",
    "an apple\na\u00a0pear\nplum",
    "1. the apple - a fruit\n2. a pear (n.)\n3. to plum",
    "la apple, el pear, los plum",
    "l’apple\nle/la pear\nse plum",
    "der Apple, -s\ndie Pear, die Peare\ndas Plum, ¨-er",
    "der Apple, -e\tred\ndie Pear, die Peare\tgreen\nplum\tpurple",
    "Apple, der\nPear, die\nPlum, das",
    "French;English\nune apple;the red\nla pear;the green\nle plum;the purple",
    "apple m.\npear f.\nplum n.",
    "APPLE a round, red fruit [n -S]\nPEAR green and soft [n -S, PEARED]\nPLUM to fall, or sink [v PLUMMED, PLUMMING]",
    "APPLE Round fruit\nPEAR Green\nPLUM Purple, and soft",
    "APPLE\nRound, and red.\n\nPEAR\nA green fruit.\nSee also quince.\n\nPLUM\nA purple fruit.",
    "AUTUMN:\napple, pear\nSUMMER:\nplum",
    "der,Apple,red\ndie,Pear,green\ndas,Plum,purple",
    "du apple\nde la pear\nde l'plum",
    "title: Orchard\nwords: |\n  apple\n  pear\n  plum",
    "apple<>1 red\npear<>green\nplum<>purple",
    "name: Orchard\nshuffle: yes\nwords:\n  - apple\n  - 'pear'\n  - plum # ripe",
    "---\n- term: apple\n  hint: red\n- term: pear\n  hint: green\n- term: plum\n  hint: purple",
    "autumn:\n- apple\n- pear\nsummer: [plum]",
    "Apple:\n  type: noun\nPear:\n  type: noun\nPlum:\n  type: noun",
    "#separator:tab\n#html:true\n<div><b>apple</b></div>\ta red<br>fruit\npear&nbsp;[sound:pear.mp3]\t<i>green</i>\nplum<br>(noun)\tpurple",
    '<b>apple</b>;red\n"<span style=""color: green;"">pear</span>";green\n{{c1::plum}};purple',
    "apple/pear\nplum",
    "word,level\nAPPLE/PEAR,1\nplum,2",
    "apple / pear\nplum/a\nplum",
    "apple/manzana\npear/fruta\nplum/ciruela",
    "apple::red, round\npear::green, soft\nplum::purple",
    "apple ~ a red fruit\npear ~ green\nplum ~ purple",
    "apple => red\npear => green\nplum => purple",
    "apple@red\npear@green\nplum@purple",
    "apple*pear*plum",
    'const game = {\n  answers: ["apple"],\n  others: ["pear", "plum"],\n  hints: ["red"],\n};\nexport default game;',
    'const a = [{ word: "apple", hint: "red" }];\n\nexport const b = [\n{ word: "pear", hint: "green" },\n{ word: "plum", hint: "dark" },\n];\nconst pick = (at) => b[at];',
    'public class Words {\n  static String[] EASY = {"apple"};\n  static String[] HARD = {"pear", "plum"};\n}',
    "apple;1,5\npear;0,25\nplum;12",
    "1,5;apple;2,5\n0,25;pear;3\n12,0;plum;4,75",
    'Wort;Anteil\n"apple";1.234,5\npear;0,25\nplum;12',
    "5\napple/Za\nappel/Fw\npear\n*paer\nplum/Yb",
    "4\napple/S\npear/SP\nGruße/dS\nplum",
    "3\n# stems\napple/SM\npear/S po:noun\nplum",
  ])("reads %j", async (text) => expect(await outcome(text)).toBe("apple pear plum"));

  it.each([
    "apple",
    "word",
    "apple pear",
    "word\nwork\nworld",
    "name\nlist\napple",
    "date, name, word",
    "cat,dog,hen\npig,cow,fox",
    "gray/grey\nplow/plough",
    "the cat and\nfor you was\nwith the his",
  ])("keeps every word of %j", async (text) =>
    expect(await outcome(text)).toBe([...new Set(text.split(/\W+/))].join(" ")),
  );

  it.each([
    "level 95\nhouse 90\ngroup 80\nset 7\nlist 6",
    "1 level 95\n2 house 90\n3 group 80\n4 set 7\n5 list 6",
    "Level: 95\nHouse: 90\nGroup: 80\nSet: 7\nList: 6",
    "Week 3\nlevel 9.5\nhouse 9\ngroup 8\nset 7\nlist 6",
  ])("takes no line of the frequency list %j for a heading", async (text) =>
    expect(await outcome(text)).toBe("level house group set list"),
  );

  it("leaves a lone phrase that starts like an article out whole", async () =>
    expect(await outcome("apple\na lot\npear\nplum")).toBe("apple pear plum"));

  const phonetic = '<c t="inlineStr"><is><t>apple</t><rPh sb="0" eb="1"><t>アップル</t></rPh></is></c>';
  const rest = [["pear"], ["plum"]];
  it.each([
    ["phonetic runs", workbook({ One: [[phonetic], ...rest] })],
    ["a sheet in another folder", workbook({ One: [["apple"], ...rest] }, { folder: "data" })],
    ["a workbook of another name", workbook({ One: [["apple"], ...rest] }, { book: "main" })],
    [
      "strings in another case",
      zip({
        ...workbookParts({ One: [['<c t="s"><v>0</v></c>'], ...rest] }),
        "xl/SharedStrings.xml": "<sst><si><t>apple</t></si></sst>",
      }),
    ],
    ["a hidden sheet", workbook({ One: [["apple"], ...rest], ".Old": [["quince"]] })],
    [
      "OpenDocument",
      openSpreadsheet(
        [
          ["Word", "Meaning"],
          ["apple", "red"],
          ["pear", "green"],
          ["plum", "dark"],
        ],
        '<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>',
      ),
    ],
    ["Word's paragraphs", wordDocument("# Orchard", "apple", "", "pear", "plum")],
    ["Word's tabs", wordDocument("apple\tred", "pear\tgreen", "plum\tpurple")],
    [
      "Word's table",
      wordDocument("Orchard", [
        ["Word", "Clue"],
        ["apple", "It is red"],
        ["pear", "It is green"],
        ["plum", "It is dark"],
      ]),
    ],
    [
      "Word's tables, with prose",
      wordDocument(
        "Dear all,",
        "Here are the words.",
        "Learn them by Friday.",
        [["apple"]],
        [["pear\nplum"]],
      ),
    ],
  ])("reads a file with %s", async (_, file) => expect(await outcome(file)).toBe("apple pear plum"));

  it("reads back any sorted list of one word a line", async () => {
    const word = fc.oneof(
      fc.stringMatching(/^[a-zñßıя]{3,8}$/),
      fc.constantFrom("word", "words", "total", "name", "true"),
    );
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(word, { minLength: 1 }), async (words) => {
        expect(await outcome(words.sort().join("\n"))).toBe(words.join(" "));
      }),
      { seed: 1 },
    );
  });

  it("reads every sheet of words, and the word that Excel stores as a truth value", async () => {
    const file = workbook({
      One: [
        ["No", "Word"],
        [1, "APPLE"],
        [2, false],
      ],
      Two: [["pear"], ["plum"]],
      Notes: [["Draft"]],
    });
    expect(await outcome(file)).toBe("apple false pear plum");
    expect(await outcome(file, { column: "2:1" })).toBe("pear plum");
  });
});

describe("encodings and case", () => {
  it.each([
    ["utf-16le", "яблоко груша"],
    ["utf-16be", "apple niño"],
    [
      "windows-1252",
      "niño árbol café mañana corazón lápiz música señora también jardín escuela cuaderno pequeño montaña caballo hermano abuela ciudad queso pájaro",
    ],
    ["windows-1252", "größe bär"],
    ["windows-1250", "żółw łąka gęś"],
    ["windows-1250", "řeka dům žena"],
    ["windows-1251", "яблоко груша слива"],
    ["koi8-r", "яблоко груша слива"],
    ["windows-1254", "ışık ağaç kuş"],
    ["macintosh", "café élève garçon"],
  ])("reads %s: %s", async (encoding, words) =>
    expect(await outcome(iconv.encode(words, encoding))).toBe(words),
  );

  it("offers the right encoding for a list that is too short to tell it", async () => {
    const file = iconv.encode("niño árbol café", "windows-1252");
    const [{ choices }] = (await read(file)).report.doubts;
    expect(choices).toContainEqual({
      value: "windows-1252",
      labels: ["Windows-1252"],
      sample: ["niño", "árbol", "café"],
    });
    expect(await outcome(file, { encoding: "windows-1252" })).toBe("niño árbol café");
  });

  it.each([
    ["дев'ять\nм’ята\nбурʼян\nдевʼять", "дев’ять м’ята бур’ян"],
    ["paral·lel, pel·lícula, al·lot", "paral·lel al·lot"],
    ["نمی‌دانم 12\nبچه‌ها 3", "نمی‌دانم بچه‌ها"],
    ["குதிரை\nபூ\nகல்வி\nபால்", "குதிரை கல்வி"],
    ["Ĳsland\nwaﬂe", "ijsland wafle"],
    ["don't\nplum", "plum"],
  ])("keeps and counts the letters of %j", async (text, words) => expect(await outcome(text)).toBe(words));

  it.each([
    ["IŞIK\nİNCİ\nKIZ", "ışık inci kız"],
    ["İZMİR\nWHITE\nTHINK", "izmir white think"],
    ["IGEL\nÜBRIG\nSCHÖN", "igel übrig schön"],
    ["cafe\u0301", "café"],
  ])("lowers %j", async (text, words) => expect(await outcome(text)).toBe(words));

  it("ignores accents on request", async () =>
    expect(await outcome("café cafe", { foldAccents: true })).toBe("cafe"));
});

describe("the report", () => {
  it("accounts for what was left out", async () => {
    expect(await read("apple\n\nox\nApple\npear")).toMatchObject({
      report: {
        form: "lines",
        keptByLength: [
          { length: 4, count: 1 },
          { length: 5, count: 1 },
        ],
        leftOut: [
          { reason: "too-short", count: 1, examples: [{ line: 3, text: "ox" }] },
          { reason: "repeated", count: 1, examples: [{ line: 4, text: "Apple" }] },
        ],
      },
    });
  });

  it.each<[File, ReadOptions, string[]]>([
    ["apple,manzana\npear,pera", { column: "2" }, ["manzana", "pera"]],
    [iconv.encode("niño", "windows-1252"), { encoding: "windows-1250" }, ["nińo"]],
    ["IŞIK\nKIZ", { locale: "en" }, ["işik", "kiz"]],
  ])("keeps a doubt that is answered (%#)", async (file, options, words) => {
    const doubts = Object.entries(options).map(([option, chosen]) => ({ option, chosen }));
    expect(await read(file, options)).toMatchObject({ words, report: { doubts } });
  });

  it.each([
    ["MONDAY cat dog\nFRIDAY hen", "monday cat dog friday hen"],
    ["word\napple", "word apple"],
  ])("takes all of %j on request", async (file, words) =>
    expect(await outcome(file, { column: "all" })).toBe(words),
  );
});

describe("failures", () => {
  it.each<[string, File, ReadOptions?]>([
    ["empty", " \n"],
    ["no-words", "1\n2\nox"],
    ["no-words", "word,count"],
    ["pdf", "%PDF-1.7 stream"],
    ["image", Buffer.from("89504e470d0a1a0a", "hex")],
    ["old-office", Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["rich-text", "{\\rtf1 apple}"],
    ["markup", "<ul><li>apple</li></ul>"],
    ["bad-json", '[{"word":"apple"},{"word":"pe'],
    ["bad-workbook", zip({ "word/document.xml": "" })],
    ["binary", Buffer.from([0, 1, 2, 255, 3, 0, 0, 7, 1])],
    ["open-document", zip({ "content.xml": "" })],
    ["archive", zip({ "words.txt": "apple" })],
    ["bad-workbook", workbook({ One: [["apple"]] }).subarray(0, 70)],
    ["too-large", new Uint8Array(FILE_LIMITS.bytes + 1)],
    ["too-many-entries", "cat\n".repeat(FILE_LIMITS.entries + 1)],
    ["bad-option", "apple", { encoding: "morse" }],
    ["bad-option", "apple", { column: "9" }],
    ["bad-option", "apple", { locale: "?" }],
  ])("gives %s (%#)", async (code, file, options) => expect(await outcome(file, options)).toBe(code));

  it.each([
    ["xl/workbook.xml", FILE_LIMITS.unpackedBytes],
    ["content.xml", FILE_LIMITS.unpackedBytes],
    ["word/document.xml", FILE_LIMITS.unpackedWordBytes],
  ])("refuses a zip bomb in %s that understates its size", async (part, limit) => {
    const bomb = Buffer.from(zip({ [part]: " ".repeat(limit + 1) }));
    bomb.writeUInt32LE(100, 22);
    expect(await outcome(bomb)).toBe("too-large");
  });

  it("refuses YAML that names one value again and again", async () => {
    const levels = Array.from(
      { length: 12 },
      (_, at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`)}]`,
    );
    expect(await outcome(["words: [cat, dog]", "l0: &l0 [[]]", ...levels].join("\n"))).toBe(
      "too-many-entries",
    );
  });

  const parts = workbookParts({
    One: [
      ["word", "count"],
      ["apple", 1],
    ],
  });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const mutate = (bytes: Uint8Array, changes: [number, number][]) =>
    Buffer.from(bytes.map((byte, index) => changes.find(([at]) => at % bytes.length === index)?.[1] ?? byte));
  const piece = fc.constantFrom(..."\n\t ,;|:\"'[]{}#/=-1İ", "word", "apple", "sep=", "null");
  const sheet = "xl/worksheets/s0.xml";

  it.each<[string, fc.Arbitrary<File>]>([
    ["any bytes", fc.uint8Array({ maxLength: 300, size: "max" })],
    ["any punctuation", fc.string({ unit: piece, maxLength: 40, size: "max" })],
    ["any JSON", fc.json()],
    ["a mutated workbook", edits.map((changes) => mutate(zip(parts), changes))],
    [
      "a mutated sheet",
      edits.map((changes) =>
        zip({ ...parts, [sheet]: mutate(Buffer.from(parts[sheet] ?? ""), changes).toString() }),
      ),
    ],
  ])("meets no unexpected error in %s", { timeout: 60_000 }, async (_, files) => {
    const property = fc.asyncProperty(files, async (file) => {
      const reading = await read(file);
      if (reading.ok) for (const word of reading.words) expect(word).toMatch(/^[\p{L}\p{M}]{3,8}$/u);
      else expect(reading.code).not.toBe("unreadable");
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("a spelling list", () => {
  it("keeps long words only when asked to", async () => {
    const text = "cat\nnecessary\nextraordinarily\nuncharacteristic";
    expect(await outcome(text)).toBe("cat");
    expect(await outcome(text, { maxLength: 15 })).toBe("cat necessary extraordinarily");
  });

  it.each([
    "plum\nice cream",
    "ice cream\nplum\nhot dog",
    "1. ice cream\n2. plum\n3. fish and chips",
    "plum, ice cream",
    "plum - a fruit\nice cream - a cold treat",
    "word,clue\nplum,a fruit\nice cream,a cold treat",
  ])("leaves a phrase out whole, in %j", async (text) => {
    const { words, report } = await read(text);
    expect(words).toEqual(["plum"]);
    expect(report.leftOut.map(({ reason }) => reason)).toContain("phrase");
  });

  it("offers both readings of lines that may be rows or phrases", async () => {
    const { report } = await read("ice cream\nplum");
    expect(report.places).toMatchObject([{ value: "lines", sample: ["ice", "cream", "plum"] }]);
    const file = "plum\nice cream\npear";
    expect([await outcome(file), await outcome(file, { column: "lines,sentences" })]).toEqual([
      "plum pear",
      "plum ice cream pear",
    ]);
  });

  it.each([
    "Knee,a leg joint\nwrist,an arm joint",
    "knee\ta leg joint\nwrist\tan arm joint",
    "No.;Word;Type;Clue\n1;knee;body part;a leg joint\n2;wrist;body part;an arm joint",
    "1,knee,n.,a leg joint\n2,wrist,n.,an arm joint",
    "Meaning,Word\na leg joint,knee\nan arm joint,wrist",
    "knee - a leg joint\nwrist: an arm joint",
    "knee (a leg joint)\nwrist (an arm joint)",
    "KNEE a leg joint\nWRIST an arm joint",
    "the knee##a leg joint\nthe wrist##an arm joint",
    "- word: knee\n  clue: a leg joint\n- word: wrist\n  clue: an arm joint",
  ])("gives the clues of %j", async (text) => {
    expect((await read(text, { clues: true })).clues).toEqual([
      ["knee", "a leg joint"],
      ["wrist", "an arm joint"],
    ]);
  });

  it("passes over a column that is mostly parts of speech", async () => {
    const file = "abate\tverb\tto lessen\nabyss\tnoun\ta deep hole\nacute\tnuon\tvery sharp";
    expect((await read(file, { clues: true })).clues[0]).toEqual(["abate", "to lessen"]);
  });

  it("takes no clues from a grid of words", async () => {
    expect((await read("Week 1,Week 2\nknee,wrist\nsword,thumb", { clues: true })).clues).toEqual([]);
  });
});
