import { MAX_LENGTH } from "@jotto/engine/rules";
import { Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { plural } from "@/ui/plural";
import type { Preview, UploadOptions } from "../words/use-upload";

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
                .map(({ line, text }) => `“${text}”${line === null ? "" : ` (line ${line})`}`)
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
  const examples = bankOnly.examples.join(", ") + (bankOnly.count > bankOnly.examples.length ? "…" : "");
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

export function ReadingReport({
  preview,
  options,
  onChoose,
}: {
  preview: Preview;
  options: UploadOptions;
  onChoose: (options: UploadOptions) => void;
}) {
  const { form, keptByLength, sample, wordCount, offensive, doubts } = preview;
  return (
    <>
      <p className="text-faded">Read as: {form}.</p>
      {doubts.map(({ option, question, chosen, choices }) => (
        <div key={option} className="rounded-md bg-wash p-3">
          <Select
            label={question}
            value={options[option] ?? chosen}
            onChange={({ target }) => onChoose({ [option]: target.value })}
          >
            {choices.map(({ value, label, sample: words }) => (
              <option key={value} value={value}>
                {/* An encoding's name means nothing to a teacher, and its spelling says it all. */}
                {option === "encoding" ? words.join(", ") : `${label}: ${words.join(", ")}`}
              </option>
            ))}
          </Select>
        </div>
      ))}
      <ul aria-label="Sample words" className="flex flex-wrap gap-1.5">
        {sample.map((word) => (
          <li key={word} className="rounded-sm border px-2 py-0.5">
            {word}
          </li>
        ))}
        {wordCount > sample.length && (
          <li className="py-0.5 text-faded">and {(wordCount - sample.length).toLocaleString("en")} more</li>
        )}
      </ul>
      <p className="text-sm text-faded">
        By length:{" "}
        {keptByLength
          .filter(({ count }) => count > 0)
          .map(({ length, count }) => `${count.toLocaleString("en")} of ${length} letters`)
          .join(", ")}
        .
      </p>
      <Notice role="status">
        {offensive.count > 0 &&
          `${plural(offensive.count, "word")} may offend, such as: ${offensive.examples.slice(0, 5).join(", ")}. A list is played whole, so remove any that you do not want once it is saved.`}
      </Notice>
      <Ways {...preview} />
      <LeftOut leftOut={preview.leftOut} />
    </>
  );
}
