// The coach has one button, which gives a little more at each press: where to look, why, the marks, and then a hint.
import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { listOf, plural } from "@/ui/plural";
import { useIsRead } from "@/ui/use-is-read";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { lettersIn, standingOf, type MarkChanges } from "../board/marks";
import { keepFocus } from "../board/page-keys";
import { inCapitals } from "../board/tiles";
import type { Pad } from "../board/use-pad";
import type { Game } from "./game";
import { ProofText } from "./proof-text";
import { newsIn, type useCoach } from "./use-coach";

/** One press for the reason, and two steps marked. Whoever presses on wants them all. */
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
const describeLeft = ({ wordsLeft }: Advice, { listName }: Game) =>
  `${plural(wordsLeft, listName === null ? "common word" : "word")} left.`;

function describeUnproved({ coach: { unproved }, pad }: Props): string {
  if (unproved.length > MOST_NAMED) return `The scores do not prove ${unproved.length} of your marks.`;
  const letters = listOf(unproved.map((letter) => inCapitals(letter, pad.spelling)));
  return `The scores do not prove your ${unproved.length === 1 ? "mark" : "marks"} on ${letters}.`;
}

/** For when every step has been taken. */
function describeNextMove(advice: Advice, props: Props): string {
  const { game, pad, coach } = props;
  if (coach.unproved.length > 0) return `${describeUnproved(props)} You are only supposing.`;
  if (lettersIn(advice.proved).length === pad.longest)
    return "You have every letter. Shuffle the rack until you see the word.";
  if (pad.turns.length === 0)
    return `Start with a word ${game.bank ? "of many different letters" : "whose letters are all different"}.`;
  const otherwise = game.bank
    ? `Which ${advice.wordsLeft === 1 ? "word" : "words"} of the bank would give these scores?`
    : "Nothing more is certain yet.";
  return advice.leads[0] ?? otherwise;
}

/** If a row would still clash after `changes`, the marks that are not proved go back to what is. */
function repairsAfter(changes: MarkChanges, { proved }: Advice, { pad, coach }: Props): MarkChanges {
  const marks = { ...pad.notes.inked, ...changes };
  const secret = { ...pad.rules, length: pad.longest };
  if (!pad.turns.some((turn) => standingOf(turn, marks, secret).clash)) return {};
  return Object.fromEntries(coach.unproved.map((letter) => [letter, proved[letter] ?? null]));
}

function offerStep(presses: number, advice: Advice, props: Props): Offer | undefined {
  const { game, pad, coach } = props;
  const { turns, spelling, notes } = pad;
  const [step] = coach.steps;
  if (!step) return undefined;
  if (presses === 0) {
    const rows = step.rows.map((row) => inCapitals(turns[row]?.word ?? "", spelling));
    const where = rows.length > 0 ? listOf(rows) : "the letters on your rack";
    return { says: `${describeLeft(advice, game)} Look at ${where}.`, button: "Tell me" };
  }
  const says = <ProofText proof={step} {...{ turns, spelling }} />;
  if (presses < PRESSES_BEFORE_ALL || coach.steps.length === 1)
    return { says, button: "Mark it", act: () => notes.ink(newsIn(step, pad)) };
  const all = newsIn(
    { marks: Object.fromEntries(coach.steps.flatMap(({ marks }) => Object.entries(marks))) },
    pad,
  );
  return {
    says,
    button: "Mark all that follows",
    act: () => notes.ink({ ...repairsAfter(all, advice, props), ...all }),
  };
}

function offerRepair(advice: Advice, props: Props): Offer | undefined {
  const repairs = repairsAfter({}, advice, props);
  if (Object.keys(repairs).length === 0) return undefined;
  return {
    says: `A row cannot be right. ${describeUnproved(props)}`,
    button: "Put it right",
    act: () => props.pad.notes.ink(repairs),
  };
}

export default function Coach(props: Props) {
  const { game, pad, coach } = props;
  const { last } = pad.notes;
  const hint = useMutation({ ...useTRPC().game.hint.mutationOptions(), meta: { setsItsOwnView: true } });
  const [pressed, setPressed] = useState({ count: 0, after: last });
  // A player who marks something by themselves gets the least help again.
  const presses = pressed.after === last || last?.did === "inked" ? pressed.count : 0;
  const isRead = useIsRead(pressed);

  function offerHint(advice: Advice): Offer {
    const left = describeLeft(advice, game);
    if (!hint.data) {
      const act = () => hint.mutate({ gameId: game.id });
      return { says: `${left} ${describeNextMove(advice, props)}`, button: "Hint", act };
    }
    const word = `${hint.data.whole ? "" : "a word that starts with "}${inCapitals(hint.data.letters, pad.spelling)}`;
    return { says: `${left} Try ${word}.`, button: "Close", act: coach.toggle };
  }

  const { advice } = coach;
  const { says, button, act }: Offer = advice
    ? (offerStep(presses, advice, props) ?? offerRepair(advice, props) ?? offerHint(advice))
    : { says: "Thinking…", button: "Tell me" };
  function press() {
    setPressed({ count: presses + 1, after: last });
    act?.();
  }

  return (
    <section aria-label="Coach" className="rounded-lg bg-highlight p-1.5 pl-2.5 md:p-3">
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
      <Notice>{messageOf(coach.error ?? hint.error)}</Notice>
    </section>
  );
}
