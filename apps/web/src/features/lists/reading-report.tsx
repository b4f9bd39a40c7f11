import { MAX_LENGTH, setApart } from "@jotto/engine/rules";
import { Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import type { Preview, UploadOptions } from "../words/use-upload";

const someOf = (words: string[]) => words.map(setApart).join(", ");

function LeftOut({ leftOut }: Pick<Preview, "leftOut">) {
  const t = useTranslator();
  if (leftOut.length === 0) return <p className="text-faded">{t("upload.nothingWasLeftOut")}</p>;
  return (
    <div>
      <h3 className="mb-1 text-lg">{t("upload.leftOut")}</h3>
      <dl className="divide-y border-y">
        {leftOut.map(({ reason, count, examples }) => (
          <div key={reason} className="py-2">
            <dt className="font-semibold first-letter:uppercase">
              {t("upload.reasonAndCount", { reason, count })}
            </dt>
            <dd className="text-sm text-faded wrap-anywhere">
              {examples
                .map(({ line, text }) =>
                  line === null
                    ? t("upload.example", { text: setApart(text) })
                    : t("upload.exampleOnLine", { text: setApart(text), line }),
                )
                .join(", ")}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function WaysToPlay({ wordCount, bankOnly, bankLimit }: Preview) {
  const t = useTranslator();
  const short = wordCount - bankOnly.count;
  const fits = wordCount <= bankLimit;
  const examples = someOf(bankOnly.examples) + (bankOnly.count > bankOnly.examples.length ? "…" : "");
  return (
    <div>
      <h3 className="mb-1 text-lg">{t("upload.waysToPlay")}</h3>
      <dl className="divide-y border-y *:py-2 [&_dd]:text-sm [&_dd]:text-faded [&_dt]:font-semibold">
        <div>
          <dt>{fits ? t("upload.withTheBank", { count: wordCount }) : t("upload.noneWithTheBank")}</dt>
          <dd>{fits ? t("upload.playersSeeTheList") : t("upload.aBankTakesUpTo", { most: bankLimit })}</dd>
        </div>
        <div>
          <dt>{t("upload.withoutTheBank", { count: short })}</dt>
          <dd className="wrap-anywhere">
            {t("upload.playersAreToldTheLength")}{" "}
            {bankOnly.count > 0 && t("upload.longWordsNeedTheBank", { length: MAX_LENGTH, examples })}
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
  const t = useTranslator();
  const columns = doubts.find(({ option }) => option === "column")?.choices ?? [];
  const runnerUp = options.column === undefined && columns[1];
  return (
    <>
      <Notice role="status">{sparse && t("upload.muchIsNotTaken", sparse)}</Notice>
      <Notice role="status">
        {runnerUp &&
          t("upload.anotherPartCouldBeTheWords", {
            part: setApart(runnerUp.label),
            examples: someOf(runnerUp.sample.slice(0, 3)),
          })}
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
                  {option === "encoding"
                    ? someOf(sample)
                    : t("upload.choiceWithExamples", { label, examples: someOf(sample) })}
                </option>
              ))}
            </Select>
          </div>
        ))}
    </>
  );
}

/** Its figures count the chosen parts of the file, and ignore words that were tapped one by one. */
export function ReadingReport({ preview }: { preview: Preview }) {
  const t = useTranslator();
  const { form, keptByLength, offensive, leftOut } = preview;
  const lengths = keptByLength.map((kept) => t("upload.countOfLength", kept));
  return (
    <>
      <p className="text-sm text-faded">
        {t("upload.readAs", { form })}{" "}
        {lengths.length > 0 && t("upload.byLength", { lengths: lengths.join(", ") })}
      </p>
      <Notice role="status">
        {offensive.count > 0 &&
          t("upload.wordsMayOffend", {
            count: offensive.count,
            examples: someOf(offensive.examples.slice(0, 5)),
          })}
      </Notice>
      <WaysToPlay {...preview} />
      <LeftOut leftOut={leftOut} />
    </>
  );
}
