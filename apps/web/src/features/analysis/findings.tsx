import { Button } from "@/ui/button";
import { Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { Table } from "@/ui/table";
import { inCapitals } from "../board/tiles";
import type { Outputs } from "@/client/trpc";
import { about, oneIn } from "./odds";
import type { Row } from "./position";

type Analysis = Outputs["analysis"]["get"];

const WORDS_IN_VIEW = 24;

const scoreOf = ({ jots, placed }: Row) => (placed === undefined ? jots : `${jots} with ${placed} in place`);

function NoWord({ analysis: { contradicts, suspects }, onMend }: Props) {
  const cause = contradicts
    ? "These scores cannot all be right."
    : "Some letters fit these scores, but they make no word in our list.";
  const cure =
    suspects.length > 0
      ? "The likeliest slip comes first."
      : "Changing one score does not help, so check them all.";
  return (
    <Section title="No word fits" lead={`${cause} ${cure}`}>
      <ul className="divide-y border-y empty:hidden">
        {suspects.map(({ row, truth, wordsLeft }, at) => (
          <li key={at} className="flex items-center justify-between gap-2 py-2">
            <span>
              {wordsLeft === 0 ? (
                <>
                  <strong>{inCapitals(truth.word)}</strong> may have scored {scoreOf(truth)}.
                </>
              ) : (
                <>
                  If <strong>{inCapitals(truth.word)}</strong>{" "}
                  {truth.correct ? "was the word" : `scored ${scoreOf(truth)}`}, {plural(wordsLeft, "word")}{" "}
                  would fit.
                </>
              )}
            </span>
            <Button small className="shrink-0" onClick={() => onMend(row, truth)}>
              Change it
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** With the word known, a wrong score is no longer a matter of odds. */
export function Miscounts({
  suspects,
  rows,
  onMend,
}: Pick<Analysis, "suspects"> & Pick<Props, "onMend"> & { rows: readonly Row[] }) {
  if (suspects.length === 0) return <p>Every score fits it.</p>;
  return (
    <ul className="divide-y border-y">
      {suspects.map(({ row, truth }) => (
        <li key={row} className="flex items-center justify-between gap-2 py-2">
          <span>
            <strong>{inCapitals(truth.word)}</strong> should have scored {scoreOf(truth)}, not{" "}
            {scoreOf(rows[row] ?? truth)}.
          </span>
          <Button small className="shrink-0" onClick={() => onMend(row, truth)}>
            Change it
          </Button>
        </li>
      ))}
    </ul>
  );
}

function WordsLeft({ wordsLeft, words }: Analysis) {
  const first = words.slice(0, WORDS_IN_VIEW);
  const rest = words.slice(WORDS_IN_VIEW);
  return (
    <Section title={`${plural(wordsLeft, "word")} left`}>
      <div className="-mt-3">
        <p>{first.join(", ")}</p>
        {rest.length > 0 && (
          <details>
            <summary className="py-1.5 text-sm font-semibold">
              {words.length < wordsLeft ? `${rest.length} more of them` : `The other ${rest.length}`}
            </summary>
            <p>{rest.join(", ")}</p>
          </details>
        )}
      </div>
    </Section>
  );
}

interface Props {
  analysis: Analysis;
  onMend: (row: number, truth: Row) => void;
  onTry: (word: string) => void;
}

export function Findings(props: Props) {
  const { analysis, onTry } = props;
  const { wordsLeft, best, proofs, leads } = analysis;
  if (wordsLeft === 0) return <NoWord {...props} />;
  const reasons = [...proofs.map(({ text }) => text), ...leads];
  return (
    <>
      <WordsLeft {...analysis} />
      {wordsLeft > 1 && (
        <Section title="Best next guesses">
          <Table
            label="Best next guesses"
            headings={["Guess", "A miss usually leaves", "It wins"]}
            wide={1}
            rows={best.map(({ word, usual, winChance }) => ({
              cells: [
                <button key={word} type="button" className="link" onClick={() => onTry(word)}>
                  {inCapitals(word)}
                </button>,
                about(usual),
                <span key="wins" className="whitespace-nowrap">
                  {winChance > 0 ? oneIn(winChance).replace(" chance", "") : "never"}
                </span>,
              ],
            }))}
          />
        </Section>
      )}
      {reasons.length > 0 && (
        <Section title="What the scores prove">
          <ol className="-mt-2 grid list-decimal gap-1.5 pl-6 marker:text-faded">
            {reasons.map((text, at) => (
              <li key={at}>{text}</li>
            ))}
          </ol>
        </Section>
      )}
    </>
  );
}
