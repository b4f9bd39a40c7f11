import type { Spelling } from "@jotto/engine/rules";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { ArrowButton } from "@/ui/arrow-button";
import { Button, ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { useTranslator } from "@/ui/translator";
import { addressOf, type Position } from "../analysis/position";
import type { Outputs } from "@/client/trpc";
import { Board } from "../board/board";
import { describeWord } from "../play/stump-wording";
import { SkillAndLuck } from "./skill-and-luck";
import { TurnCard } from "./turn-card";
import { describeLeft, describeLettersKnown, gradeOf, type Review } from "./wording";
import { WordsLeftChart } from "./words-left-chart";

interface Props {
  review: Review;
  /** The computer's game at the same word: undefined until it comes, and null when there is none. */
  comparison: Outputs["review"]["comparison"] | undefined;
  spelling: Spelling;
  /** The viewer made these guesses. */
  yours: boolean;
  /** How its turns open on the analysis board, which knows only the built-in words. */
  analysis: Pick<Position, "gameId"> | false;
}

/** Where the computer found a player's word, the word is the story and its guesses are not. */
const isAboutTheWord = ({ game, turns }: Review) =>
  game.mode === "computer-guesses" && game.status === "solved" && turns.at(-1)?.before !== 0;

const turningPointsIn = (review: Review) => (isAboutTheWord(review) ? [] : review.turningPoints);

/** The game at a glance, beside the smart computer's own against the same word. */
function Overview({ review, comparison, spelling, yours, analysis }: Props) {
  const t = useTranslator();
  const { game, wordCount, opponent } = review;
  const turningPoints = turningPointsIn(review);
  const comparisonName = t(game.strategy === "smart" ? "review.anotherTry" : "review.smartComputer");
  const countsOf = (turns: { after: number }[]) => [wordCount, ...turns.map(({ after }) => after)];
  const other = opponent
    ? { name: opponent.name, counts: opponent.wordsLeft }
    : comparison && { name: comparisonName, counts: countsOf(comparison) };
  const [costliest] = review.turns
    .flatMap(({ slip, cost }, turn) => (slip ? { ...slip, cost, turn } : []))
    .sort((a, b) => b.cost - a.cost);
  const lines = [
    { name: t(yours ? "common.you" : "review.thisGame"), counts: countsOf(review.turns) },
    ...(other ? [{ ...other, dashed: true }] : []),
  ];

  return (
    <section aria-label={t("review.theWholeGame")} className="grid grid-cols-1 content-start gap-2">
      {isAboutTheWord(review) && (
        <p className="font-semibold">{describeWord(t, game.turns, countsOf(review.turns), spelling)}</p>
      )}
      <WordsLeftChart lines={lines} stressed={turningPoints.map(({ turn }) => turn + 1)} />
      <ul className="grid gap-1 text-sm leading-4.5 sm:text-base sm:leading-6">
        {turningPoints.map(({ turn, text }) => (
          <li key={turn}>
            <strong className="rounded-sm bg-highlight px-1">
              {t("review.turnNumber", { turn: turn + 1 })}
            </strong>{" "}
            {text}
          </li>
        ))}
        <li className="empty:hidden">{describeLettersKnown(t, review, yours)}</li>
        {yours && costliest && (
          <li>
            {t.rich("review.lessonForTurn", {
              turn: costliest.turn + 1,
              lesson: t(`lessonName.${costliest.lesson}`),
              link: (name) => (
                <Link className="link" href={`/learn/${costliest.lesson}`}>
                  {name}
                </Link>
              ),
            })}
          </li>
        )}
      </ul>
      <p className="text-sm text-faded">
        {review.secretsOnly &&
          analysis &&
          `${t("rules.hidesCommonWords")} ${t("review.onlyThoseAreCounted")} `}
        {t("review.tapAnyRow")}
      </p>
      {comparison === null && <p className="text-sm text-faded">{t("review.noGameToCompare")}</p>}
      {comparison && (
        <details>
          <summary className="py-2 font-semibold">
            {t(comparison.at(-1)?.correct ? "review.rivalFoundItIn" : "review.rivalHadNotFoundIt", {
              name: comparisonName,
              count: comparison.length,
            })}
          </summary>
          <Board
            label={comparisonName}
            layout="folded"
            turns={comparison}
            spelling={spelling}
            secret={game.secret}
            lookOf={(at) => ({ caption: describeLeft(t, comparison[at]!) })}
          />
        </details>
      )}
    </section>
  );
}

/** A reviewed game, which has at least one turn. It opens on the whole of it, and any row opens in detail. */
export function Replay(props: Props) {
  const t = useTranslator();
  const { review, spelling, yours, analysis } = props;
  const { game, skill, luck } = review;
  const asked = Number(useSearchParams().get("turn")) - 1;
  const [at, setAt] = useState(game.turns[asked] ? asked : null);
  const turningPoints = turningPointsIn(review);
  const graded = game.mode === "player-guesses";
  const turns = game.turns.map((turn, index) => ({ ...turn, ...review.turns[index]! }));
  const turn = at === null ? undefined : turns[at];
  const detail = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (at !== null) detail.current?.scrollIntoView({ block: "nearest" });
  }, [at]);

  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-8">
      {skill !== null && luck !== null && <SkillAndLuck {...{ skill, luck }} />}
      <div className="-mx-2.5 sm:mx-0">
        <Board
          label={t(yours ? "review.yourGame" : graded ? "review.theGame" : "review.theComputersGame")}
          layout="folded"
          {...{ turns, spelling }}
          secret={turn ? null : game.secret}
          marks={turn?.letters}
          lookOf={(index) => ({
            lit: turn ? index === at : turningPoints.some(({ turn }) => turn === index),
            caption:
              graded && !turns[index]!.correct
                ? `${gradeOf(t, turns[index]!)} · ${t("review.countLeft", { count: turns[index]!.after })}`
                : describeLeft(t, turns[index]!),
          })}
          wrapScore={(score, index) => (
            <>
              {score}
              <button
                type="button"
                aria-label={t("review.seeTurn", { turn: index + 1 })}
                aria-pressed={index === at}
                onClick={() => setAt(index === at ? null : index)}
                className="absolute inset-0 rounded-lg -outline-offset-2 hover:shadow-[inset_0_0_0_2px_var(--color-action)]"
              />
            </>
          )}
        />
      </div>
      {turn && at !== null ? (
        <div className="grid grid-cols-1 gap-2">
          <div
            ref={detail}
            role="group"
            aria-label={t("review.replay")}
            className="flex scroll-mb-40 gap-1.5"
          >
            <Button small className="mr-auto" onClick={() => setAt(null)}>
              {t("review.wholeGame")}
            </Button>
            <ArrowButton
              label={t("review.previousTurn")}
              icon={ChevronLeft}
              atEnd={!turns[at - 1]}
              onClick={() => setAt(at - 1)}
            />
            <ArrowButton
              label={t("review.nextTurn")}
              icon={ChevronRight}
              atEnd={!turns[at + 1]}
              onClick={() => setAt(at + 1)}
            />
          </div>
          <TurnCard number={at + 1} {...{ turn, spelling, graded }} />
          {analysis && (
            <ButtonLink
              href={addressOf({
                ...game.rules,
                ...analysis,
                secretsOnly: review.secretsOnly,
                rows: game.turns.slice(0, at),
              })}
            >
              {t("review.tryAnotherGuessHere")}
            </ButtonLink>
          )}
        </div>
      ) : (
        <Overview {...props} />
      )}
    </div>
  );
}
