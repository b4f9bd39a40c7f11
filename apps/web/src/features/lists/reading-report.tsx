import { MAX_LENGTH, setApart } from "@jotto/engine/rules";
import { Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { plural } from "@/ui/plural";
import type { Preview, UploadOptions } from "../words/use-upload";

const someOf = (words: string[]) => words.map(setApart).join(", ");

function LeftOut({ leftOut }: Pick<Preview, "leftOut">) {
  if (leftOut.length === 0) return <p className="text-faded">Nothing was left out.</p>;
  return (
    <div>
      <h3 className="mb-1 text-lg">Left out</h3>
      <dl className="divide-y border-y">
        {leftOut.map(({ reason, count, examples }) => (
          <div key={reason} className="py-2">
            <dt className="font-semibold first-letter:uppercase">
              {reason}: {count.toLocaleString("en")}
            </dt>
            <dd className="text-sm text-faded wrap-anywhere">
              {examples
                .map(({ line, text }) => `“${setApart(text)}”${line === null ? "" : ` (line ${line})`}`)
                .join(", ")}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Ways({ wordCount, bankOnly, bankLimit }: Preview) {
  const short = wordCount - bankOnly.count;
  const fits = wordCount <= bankLimit;
  const examples = someOf(bankOnly.examples) + (bankOnly.count > bankOnly.examples.length ? "…" : "");
  return (
    <div>
      <h3 className="mb-1 text-lg">Ways to play</h3>
      <dl className="divide-y border-y *:py-2 [&_dd]:text-sm [&_dd]:text-faded [&_dt]:font-semibold">
        <div>
          <dt>With the word bank: {fits ? plural(wordCount, "word") : "none"}</dt>
          <dd>
            {fits
              ? "Players see the list, and each guess is one of its words."
              : `A word bank shows the whole list, so it takes up to ${bankLimit} words.`}
          </dd>
        </div>
        <div>
          <dt>Without it: {plural(short, "word")}</dt>
          <dd className="wrap-anywhere">
            Players are told the secret’s length, and guess words of that length.
            {bankOnly.count > 0 && ` Words of over ${MAX_LENGTH} letters need the bank: ${examples}`}
          </dd>
        </div>
      </dl>
    </div>
  );
}

interface Choosing {
  preview: Preview;
  options: UploadOptions;
  onChoose: (options: UploadOptions) => void;
}

/** What may have been read wrongly. It comes before all else. */
export function ReadingDoubts({ preview: { sparse, doubts }, options, onChoose }: Choosing) {
  const [, ...rivals] = doubts.find(({ option }) => option === "column")?.choices ?? [];
  const rival = options.column === undefined && rivals[0];
  return (
    <>
      <Notice role="status">
        {sparse &&
          `Much of this file is not taken: only ${sparse.used.toLocaleString("en")} of its ${plural(sparse.rows, "line")} gave a word.`}
      </Notice>
      <Notice role="status">
        {rival &&
          `Another part could be the words too: ${setApart(rival.label)} (${someOf(rival.sample.slice(0, 3))}). If it is, tick it below.`}
      </Notice>
      {doubts
        .filter(({ option }) => option !== "column")
        .map(({ option, question, chosen, choices }) => (
          <div key={option} className="rounded-md bg-wash p-3">
            <Select
              label={question}
              value={options[option] ?? chosen}
              onChange={({ target }) => onChoose({ [option]: target.value })}
            >
              {choices.map(({ value, label, sample }) => (
                <option key={value} value={value}>
                  {/* An encoding's name means nothing to a teacher, and its spelling says it all. */}
                  {option === "encoding" ? someOf(sample) : `${label}: ${someOf(sample)}`}
                </option>
              ))}
            </Select>
          </div>
        ))}
    </>
  );
}

/** It is of the places that are taken. A word that was tapped is not in its figures. */
export function ReadingReport({ preview }: { preview: Preview }) {
  const { form, keptByLength, offensive, leftOut } = preview;
  const lengths = keptByLength.map(
    ({ length, count }) => `${count.toLocaleString("en")} of ${length} letters`,
  );
  return (
    <>
      <p className="text-sm text-faded">
        Read as: {form}. {lengths.length > 0 && `By length: ${lengths.join(", ")}.`}
      </p>
      <Notice role="status">
        {offensive.count > 0 &&
          `${plural(offensive.count, "word")} may offend, such as: ${someOf(offensive.examples.slice(0, 5))}. A list is played whole, so drop any that you do not want, now or once it is saved.`}
      </Notice>
      <Ways {...preview} />
      <LeftOut leftOut={leftOut} />
    </>
  );
}
