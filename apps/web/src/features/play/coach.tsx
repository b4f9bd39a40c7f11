// The coach has one button, which gives a little more at each press: where to look, why, the marks, and then a hint.
import type { Translator } from "@jotto/messages";
import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { useIsRead } from "@/ui/use-is-read";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { lettersIn, standingOf, type MarkChanges } from "../board/marks";
import { keepFocus } from "../board/page-keys";
import { inCapitals } from "../board/tiles";
import type { Pad } from "../board/use-pad";
import type { Game } from "./game";
import { ProofText } from "./proof-text";
import { newMarksIn, type useCoach } from "./use-coach";

/** One press for the reason, and two steps marked. After that, one press marks all the rest. */
const PRESSES_BEFORE_ALL = 3;
const MOST_NAMED = 8;

interface Props {
  game: Game;
  pad: Pad;
  coach: ReturnType<typeof useCoach>;
}

type Advice = NonNullable<Props["coach"]["advice"]>;

/** What the coach says now, and what its button does next. */
interface Offer {
  readonly says: ReactNode;
  readonly button: string;
  readonly act?: () => void;
}

/** "12 words left" would surprise a player who can think of more. */
const describeLeft = (t: Translator, { wordsLeft }: Advice, { listName }: Game) =>
  t(listName === null ? "coach.commonWordsLeft" : "coach.wordsLeft", { count: wordsLeft });

function describeUnproved(t: Translator, { coach: { unproved }, pad }: Props): string {
  const count = unproved.length;
  if (count > MOST_NAMED) return t("coach.manyMarksUnproved", { count });
  const letters = t.format.list(unproved.map((letter) => inCapitals(letter, pad.spelling)));
  return t("coach.marksUnproved", { count, letters });
}

/** For when every step has been taken. */
function describeNextMove(t: Translator, advice: Advice, props: Props): string {
  const { game, pad, coach } = props;
  if (coach.unproved.length > 0) return `${describeUnproved(t, props)} ${t("coach.onlySupposing")}`;
  if (lettersIn(advice.proved).length === pad.longest) return t("coach.youHaveEveryLetter");
  if (pad.turns.length === 0)
    return t(game.bank ? "coach.startWithManyDifferent" : "coach.startWithAllDifferent");
  const otherwise = game.bank
    ? t("coach.whichOfTheBank", { count: advice.wordsLeft })
    : t("coach.nothingMoreIsCertain");
  return advice.leads[0] ?? otherwise;
}

/** If a row would still clash after `changes`, the marks that are not proved go back to what is. */
function repairsAfter(changes: MarkChanges, { proved }: Advice, { pad, coach }: Props): MarkChanges {
  const marks = { ...pad.notes.inked, ...changes };
  const secret = { ...pad.rules, length: pad.longest };
  if (!pad.turns.some((turn) => standingOf(turn, marks, secret).clash)) return {};
  return Object.fromEntries(coach.unproved.map((letter) => [letter, proved[letter] ?? null]));
}

function offerStep(t: Translator, presses: number, advice: Advice, props: Props): Offer | undefined {
  const { game, pad, coach } = props;
  const { turns, spelling, notes } = pad;
  const [step] = coach.steps;
  if (!step) return undefined;
  if (presses === 0) {
    const rows = step.rows.map((row) => inCapitals(turns[row]?.word ?? "", spelling));
    const where =
      rows.length > 0 ? t("coach.lookAtWords", { words: t.format.list(rows) }) : t("coach.lookAtYourRack");
    return { says: `${describeLeft(t, advice, game)} ${where}`, button: t("coach.tellMe") };
  }
  const says = <ProofText proof={step} {...{ turns, spelling }} />;
  if (presses < PRESSES_BEFORE_ALL || coach.steps.length === 1)
    return { says, button: t("coach.markIt"), act: () => notes.ink(newMarksIn(step, pad)) };
  const all = newMarksIn(
    { marks: Object.fromEntries(coach.steps.flatMap(({ marks }) => Object.entries(marks))) },
    pad,
  );
  return {
    says,
    button: t("coach.markAllThatFollows"),
    act: () => notes.ink({ ...repairsAfter(all, advice, props), ...all }),
  };
}

function offerRepair(t: Translator, advice: Advice, props: Props): Offer | undefined {
  const repairs = repairsAfter({}, advice, props);
  if (Object.keys(repairs).length === 0) return undefined;
  return {
    says: `${t("coach.rowCannotBeRight")} ${describeUnproved(t, props)}`,
    button: t("coach.putItRight"),
    act: () => props.pad.notes.ink(repairs),
  };
}

export default function Coach(props: Props) {
  const t = useTranslator();
  const { game, pad, coach } = props;
  const { last } = pad.notes;
  const hint = useMutation({ ...useTRPC().game.hint.mutationOptions(), meta: { skipsRefresh: true } });
  const [pressed, setPressed] = useState({ count: 0, after: last });
  // A player who marks something by themselves gets the least help again.
  const presses = pressed.after === last || last?.did === "inked" ? pressed.count : 0;
  const isRead = useIsRead(pressed);

  function offerHint(advice: Advice): Offer {
    const left = describeLeft(t, advice, game);
    if (!hint.data) {
      const act = () => hint.mutate({ gameId: game.id });
      return { says: `${left} ${describeNextMove(t, advice, props)}`, button: t("coach.hint"), act };
    }
    const letters = inCapitals(hint.data.letters, pad.spelling);
    const toTry = t(hint.data.whole ? "coach.tryWord" : "coach.tryWordStartingWith", { letters });
    return { says: `${left} ${toTry}`, button: t("common.close"), act: coach.toggle };
  }

  const { advice } = coach;
  const { says, button, act }: Offer = advice
    ? (offerStep(t, presses, advice, props) ?? offerRepair(t, advice, props) ?? offerHint(advice))
    : { says: t("coach.thinking"), button: t("coach.tellMe") };
  function press() {
    setPressed({ count: presses + 1, after: last });
    act?.();
  }

  return (
    <section aria-label={t("coach.coach")} className="rounded-lg bg-highlight p-1.5 pl-2.5 md:p-3">
      <div className="flex items-end gap-2 wide:items-start">
        <p
          aria-live="polite"
          className="grid min-h-11 grow content-center text-[13px] leading-4 md:text-base md:leading-6"
        >
          <span key={button}>{says}</span>
        </p>
        <Button
          look="primary"
          busy={!advice || !isRead || hint.isPending}
          onMouseDown={keepFocus}
          onClick={press}
          className="w-22 shrink-0 px-1! text-sm leading-4 md:w-28"
        >
          {button}
        </Button>
      </div>
      <Notice>{messageOf(t, coach.error ?? hint.error)}</Notice>
    </section>
  );
}
