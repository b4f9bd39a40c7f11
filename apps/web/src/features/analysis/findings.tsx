import type { Translator } from "@jotto/messages";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { Section } from "@/ui/page";
import { Table } from "@/ui/table";
import { useTranslator } from "@/ui/translator";
import { inCapitals } from "../board/tiles";
import type { Outputs } from "@/client/trpc";
import { roughly } from "./odds";
import type { Row } from "./position";

type Analysis = Outputs["analysis"]["get"];

const WORDS_IN_VIEW = 24;

const b = (text: ReactNode) => <strong>{text}</strong>;

const scoreOf = (t: Translator, { jots, placed }: Row) =>
  placed === undefined ? String(jots) : t("analysis.scoreWithPlaced", { jots, placed });

function describeSlip(t: Translator, truth: Row, count: number): ReactNode {
  const slip = { word: inCapitals(truth.word), score: scoreOf(t, truth), count, b };
  if (count === 0) return t.rich("analysis.mayHaveScored", slip);
  return truth.correct ? t.rich("analysis.ifItWasTheWord", slip) : t.rich("analysis.ifItScored", slip);
}

function Correction({ onAccept, children }: { onAccept: () => void; children: ReactNode }) {
  const t = useTranslator();
  return (
    <li className="flex items-center justify-between gap-2 py-2">
      <span>{children}</span>
      <Button small className="shrink-0" onClick={onAccept}>
        {t("analysis.changeIt")}
      </Button>
    </li>
  );
}

function NoWord({ analysis: { contradicts, suspects }, onCorrect }: Props) {
  const t = useTranslator();
  const cause = contradicts ? t("analysis.scoresCannotAllBeRight") : t("analysis.lettersFitButNoWord");
  const cure = suspects.length > 0 ? t("analysis.likeliestSlipFirst") : t("analysis.checkThemAll");
  return (
    <Section title={t("analysis.noWordFits")} lead={`${cause} ${cure}`}>
      <ul className="divide-y border-y empty:hidden">
        {suspects.map(({ row, truth, wordsLeft }, at) => (
          <Correction key={at} onAccept={() => onCorrect(row, truth)}>
            {describeSlip(t, truth, wordsLeft)}
          </Correction>
        ))}
      </ul>
    </Section>
  );
}

/** With the word known, a wrong score is no longer a matter of odds. */
export function Miscounts({
  suspects,
  rows,
  onCorrect,
}: Pick<Analysis, "suspects"> & Pick<Props, "onCorrect"> & { rows: readonly Row[] }) {
  const t = useTranslator();
  if (suspects.length === 0) return <p>{t("analysis.everyScoreFits")}</p>;
  return (
    <ul className="divide-y border-y">
      {suspects.map(({ row, truth }) => (
        <Correction key={row} onAccept={() => onCorrect(row, truth)}>
          {t.rich("analysis.shouldHaveScored", {
            word: inCapitals(truth.word),
            score: scoreOf(t, truth),
            given: scoreOf(t, rows[row] ?? truth),
            b,
          })}
        </Correction>
      ))}
    </ul>
  );
}

function WordsLeft({ wordsLeft, words }: Analysis) {
  const t = useTranslator();
  const first = words.slice(0, WORDS_IN_VIEW);
  const rest = words.slice(WORDS_IN_VIEW);
  return (
    <Section title={t("analysis.wordsLeft", { count: wordsLeft })}>
      <div className="-mt-3">
        <p>{first.join(", ")}</p>
        {rest.length > 0 && (
          <details>
            <summary className="py-1.5 text-sm font-semibold">
              {t(words.length < wordsLeft ? "analysis.moreOfThem" : "analysis.theOthers", {
                count: rest.length,
              })}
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
  onCorrect: (row: number, truth: Row) => void;
  onTry: (word: string) => void;
}

export function Findings(props: Props) {
  const t = useTranslator();
  const { analysis, onTry } = props;
  const { wordsLeft, best, proofs, leads } = analysis;
  if (wordsLeft === 0) return <NoWord {...props} />;
  const reasons = [...proofs.map(({ text }) => text), ...leads];
  return (
    <>
      <WordsLeft {...analysis} />
      {wordsLeft > 1 && (
        <Section title={t("analysis.bestNextGuesses")}>
          <Table
            label={t("analysis.bestNextGuesses")}
            headings={[t("analysis.guess"), t("analysis.missUsuallyLeaves"), t("analysis.itWins")]}
            wide={1}
            rows={best.map(({ word, usual, winChance }) => ({
              cells: [
                <button key={word} type="button" className="link" onClick={() => onTry(word)}>
                  {inCapitals(word)}
                </button>,
                t("analysis.aboutWords", { count: roughly(usual) }),
                <span key="wins" className="whitespace-nowrap">
                  {winChance > 0
                    ? t("analysis.oneIn", { odds: Math.round(1 / winChance) })
                    : t("analysis.never")}
                </span>,
              ],
            }))}
          />
        </Section>
      )}
      {reasons.length > 0 && (
        <Section title={t("analysis.whatScoresProve")}>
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
