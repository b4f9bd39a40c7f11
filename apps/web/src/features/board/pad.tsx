// The pad records the player's own thinking, and tells them when it disagrees with a score. It never thinks for them.
import clsx from "clsx";
import { lazy, Suspense, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { inCapitals } from "./tiles";
import { Board } from "./board";
import { GuessLine } from "./guess-line";
import { Keyboard } from "./keyboard";
import { usePadKeys } from "./pad-keys";
import { PadTools } from "./pad-tools";
import { captionOf, describeClash, describeAction, describeMarks, promptOf } from "./pad-wording";
import { focusGuessField, keepFocus } from "./page-keys";
import { useEarlyKeys } from "./use-draft";
import type { Pad } from "./use-pad";

const Misspelt = lazy(() => import("./misspelt"));

interface RowsProps {
  pad: Pad;
  /** Whether the game is still on, and whether this player has a guess left to write in it. */
  playing: boolean;
  writing?: boolean;
  secret: string | null;
  litRows?: readonly number[];
}

export function PadRows({ pad, playing, writing = playing, secret, litRows }: RowsProps) {
  const t = useTranslator();
  const { turns, rows, notes, spelling } = pad;
  const board = {
    label: t("board.yourGuesses"),
    layout: "fill",
    length: pad.longest,
    turns,
    spelling,
  } as const;
  if (!playing) return <Board {...board} secret={secret} />;

  function lookOf(index: number) {
    const row = rows[index];
    const caption = row && !row.correct ? captionOf(t, row, pad) : undefined;
    return {
      lit: litRows?.includes(index),
      className: clsx(row?.clash && "shadow-[inset_0_0_0_2px_var(--color-wrong)]"),
      caption: row?.clash ? <strong className="text-wrong">{caption}</strong> : caption,
    };
  }

  function wrapScore(score: ReactNode, index: number) {
    const { rest, word = "", correct } = rows[index] ?? {};
    if (!rest || correct) return score;
    return (
      <button
        type="button"
        onMouseDown={keepFocus}
        onClick={({ detail }) => {
          notes.mark(rest);
          // Pressed by a key, this button is about to go, and the focus with it.
          if (detail === 0) focusGuessField();
        }}
        className="rounded-md shadow-[0_0_0_2px_var(--color-action)]"
      >
        <span className="sr-only">
          {t("pad.markTheRestOf", {
            word: inCapitals(word, spelling),
            marks: describeMarks(t, rest, spelling),
          })}
        </span>
        {score}
      </button>
    );
  }

  return (
    <Board
      {...{ ...board, lookOf, wrapScore }}
      marks={notes.marks}
      isSupposed={notes.isSupposed}
      onLetter={notes.cycle}
      lines={pad.lines}
      written={pad.draft.sent.length + (pad.draft.isSpent ? 0 : 1)}
    >
      {writing && <GuessLine pad={pad} />}
    </Board>
  );
}

export const Chip = (props: ComponentProps<typeof Button>) => (
  <Button
    small
    onMouseDown={keepFocus}
    className="min-h-8! shrink-0 px-1.5! max-md:text-[13px]!"
    {...props}
  />
);

/** One line for the most pressing thing: a clash, the last mark, or what to do next. */
function Message({ pad, prompt, quiet }: { pad: Pad; prompt?: string; quiet: boolean }) {
  const t = useTranslator();
  const { draft, notes, countable, rules } = pad;
  const clashes = pad.rows.filter(({ clash }) => clash).map((row) => describeClash(t, row, pad));
  const action = describeAction(t, pad);
  const hasRest = pad.rows.some(({ rest }) => rest);
  const showsAction =
    notes.last?.did === "touched-struck" || (notes.last && !hasRest && !pad.pencil && !pad.hasEveryLetter);
  const asksCopies = countable && rules.repeats;

  function chooseText() {
    if (clashes.length > 0) return clashes[0];
    if (quiet && !asksCopies) return null;
    return prompt ?? (asksCopies || showsAction ? action : promptOf(t, pad));
  }
  const text = chooseText();
  if (draft.misspelling)
    return (
      <Suspense>
        <Misspelt {...draft.misspelling} said={draft.failure} />
      </Suspense>
    );
  return (
    <div className={clsx("flex items-center gap-1 px-1", text && "min-h-8")}>
      <p
        className={clsx(
          "grow text-center text-[13px] leading-4 md:text-base md:leading-5",
          clashes[0] ? "font-semibold text-wrong" : "text-faded",
        )}
      >
        {text}
      </p>
      {asksCopies &&
        (["once", "twice"] as const).map((mark) => (
          <Chip
            key={mark}
            onClick={() => notes.mark({ [countable]: notes.marks[countable] === mark ? "in" : mark })}
          >
            {mark === "once" ? t("pad.onlyOnce") : t("pad.twice")}
          </Chip>
        ))}
      <p role="status" aria-label={t("pad.marks")} className="sr-only">
        {[pad.pencil && !action && t("pad.pencilOn"), action, ...clashes].filter(Boolean).join(" ")}
      </p>
    </div>
  );
}

function Supposing({ pad: { notes, rows } }: { pad: Pad }) {
  const t = useTranslator();
  const broken = rows.filter(({ clash }) => clash).length;
  const tried = Object.keys(notes.supposed ?? {}).length > 0;
  return (
    <div className="flex items-center gap-1 rounded-md border border-dashed border-supposed pl-2 text-sm leading-4 text-supposed">
      <p className="grow">
        <strong>{t("pad.supposing")}</strong>{" "}
        <span>{tried ? t("pad.rowsBreak", { count: broken }) : t("pad.trySomeMarks")}</span>
      </p>
      <div className="flex gap-1 text-ink">
        <Chip onClick={notes.keep}>{t("pad.keep")}</Chip>
        <Chip onClick={notes.discard}>{t("pad.discard")}</Chip>
      </div>
    </div>
  );
}

interface ControlsProps {
  pad: Pad;
  /** Said in place of the pad's own prompt. */
  prompt?: string;
  /** Takes the prompt's place, as the coach does. */
  children?: ReactNode;
}

export function PadControls({ pad, prompt, children }: ControlsProps) {
  usePadKeys(pad);
  useEarlyKeys(pad.draft);
  return (
    <div className="grid grid-cols-1 gap-0.5 md:gap-3">
      {pad.notes.supposed && <Supposing pad={pad} />}
      <PadTools pad={pad} />
      <Message {...{ pad, prompt }} quiet={Boolean(children)} />
      {children}
      <Keyboard pad={pad} />
    </div>
  );
}
