// Prints the time to read 500,000 distinct words in each text form: the median of three runs.
import { readWordFile } from "../packages/words/src/reader/index";

const COUNT = 500_000;
const letter = (digit: string) => String.fromCharCode(97 + parseInt(digit, 26));
const words = Array.from({ length: COUNT }, (_, index) =>
  (26 ** 5 + index * 541).toString(26).replace(/./g, letter),
);

const files = {
  "one word a line": words.join("\n"),
  "one line with spaces": words.join(" "),
  CSV: `word,count\n${words.map((word, index) => `${word},${index}`).join("\n")}`,
  JSON: JSON.stringify(words),
};

for (const [form, text] of Object.entries(files)) {
  const bytes = Buffer.from(text);
  const seconds: number[] = [];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    const reading = await readWordFile(bytes);
    seconds.push((performance.now() - start) / 1000);
    if (!reading.ok || reading.words.length !== COUNT) throw new Error(`Misread: ${form}`);
  }
  console.log(`${form}: ${seconds.sort((a, b) => a - b)[1]?.toFixed(2)} s`);
}
