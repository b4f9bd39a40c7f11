import type { Turn, Spelling } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import type { ReactNode } from "react";
import { Link } from "@/ui/link";
import { Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { roughly } from "../analysis/odds";
import { inCapitals } from "../board/tiles";
import { describeSlip } from "./slips";
import { gradeOf, type TurnReview } from "./wording";

const FEW_ENOUGH_TO_HOPE = 20;

function describeTurn(
  t: Translator,
  number: number,
  { word, correct, jots, placed }: Turn,
  spelling: Spelling,
) {
  const played = { turn: number, guess: inCapitals(word, spelling) };
  if (correct) return t("review.turnWasTheWord", played);
  return placed === undefined
    ? t("review.turnScored", { ...played, jots })
    : t("review.turnScoredAndPlaced", { ...played, jots, placed });
}

function describeWordsLeft(
  t: Translator,
  { before, after, words, correct }: Turn & TurnReview,
  spelling: Spelling,
) {
  const counts = { before, words: inCapitals(words.join(", "), spelling), listed: String(words.length > 0) };
  return correct ? t("review.wordsBefore", counts) : t("review.wordsBeforeAndAfter", { ...counts, after });
}

function describeWaste(t: Translator, { before }: TurnReview): string {
  if (before === 0) return t("review.noWordFittedBefore");
  return t(before === 1 ? "review.notTheOneWordLeft" : "review.couldRuleOutNoWord");
}

const describeLuck = (t: Translator, { before, after, usual, correct }: Turn & TurnReview) =>
  correct
    ? t("review.wasOneOf", { count: before })
    : t("review.usuallyLeavesAndLeft", { usual: roughly(usual), after });

/** Says where the better guess gains, beside the one that was played. */
function describeBetter(
  t: Translator,
  { before, usual, winChance }: TurnReview,
  better: NonNullable<TurnReview["better"]>,
  spelling: Spelling,
) {
  const guess = { guess: inCapitals(better.word, spelling), b: (word: ReactNode) => <strong>{word}</strong> };
  if (before === 1) return t.rich("review.betterWasTheOnlyWord", guess);
  const leaves = roughly(better.usual);
  const wins = better.winChance > winChance && before <= FEW_ENOUGH_TO_HOPE;
  if (!wins) return t.rich("review.betterUsuallyLeaves", { ...guess, leaves });
  const odds = Math.round(1 / better.winChance);
  return leaves < roughly(usual) && before > 2
    ? t.rich("review.betterHadAChanceAndLeaves", { ...guess, odds, leaves })
    : t.rich("review.betterHadAChance", { ...guess, odds });
}

function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div className="py-2">
      <dt className="text-xs font-semibold tracking-wide text-faded uppercase">{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Known({ turn: { deductions, leads } }: { turn: TurnReview }) {
  const t = useTranslator();
  const lines = [...deductions, ...leads];
  if (lines.length === 0) return t("review.nothingNewForCertain");
  return (
    <ul className="list-disc pl-4 text-sm marker:text-edge">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

interface Props {
  number: number;
  turn: Turn & TurnReview;
  spelling: Spelling;
  /** A player made the guess. The computer’s own get no marks. */
  graded: boolean;
}

export function TurnCard({ number, turn, spelling, graded }: Props) {
  const t = useTranslator();
  const { before, after, better, luck, correct, slip } = turn;
  return (
    <Section>
      <div aria-live="polite" aria-atomic>
        <h2 className="text-xl">{describeTurn(t, number, turn, spelling)}</h2>
        <dl className="mt-1 divide-y">
          <Fact name={t("review.wordsLeft")}>{describeWordsLeft(t, turn, spelling)}</Fact>
          {graded && (
            <Fact name={t("review.skill")}>
              <strong>{gradeOf(t, turn)}.</strong>{" "}
              {turn.teachesNothing ? describeWaste(t, turn) : t("review.outOfHundred", { skill: turn.skill })}
              {turn.neverHidden && ` ${t("review.fittedButNeverHidden")}`}
            </Fact>
          )}
          {graded && slip && (
            <Fact name={t("review.toWorkOn")}>
              {describeSlip(t, slip, turn.word, spelling)}{" "}
              <Link className="link" href={`/learn/${slip.lesson}`}>
                {t("review.lessonNamed", { lesson: t(`lessonName.${slip.lesson}`) })}
              </Link>
            </Fact>
          )}
          {graded && luck && !turn.teachesNothing && before > (correct ? 1 : 2) && (
            <Fact name={t("review.luck")}>
              <strong>{t(`review.luckOfTurn.${luck}`)}.</strong> {describeLuck(t, turn)}
            </Fact>
          )}
          {graded && better && (
            <Fact name={t("review.aBetterGuess")}>{describeBetter(t, turn, better, spelling)}</Fact>
          )}
          {/* Replies that no word fits may contradict each other, and then anything follows. */}
          {after > 0 && (
            <Fact name={t("review.whatCouldBeWorkedOut")}>
              <Known turn={turn} />
            </Fact>
          )}
        </dl>
      </div>
    </Section>
  );
}
