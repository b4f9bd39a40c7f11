// The coach tells what follows from the scores, a step at a time: where to look, why, and then the mark.
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Notice } from "@/ui/notice";
import { plural } from "@/ui/plural";
import { inCapitals } from "../board/tiles";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { Chip } from "../board/pad";
import type { Pad } from "../board/use-pad";
import type { Game } from "./game";
import { newsIn, type Proof, type useCoach } from "./use-coach";

const listOf = (words: string[]) =>
  [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(" and ");

export default function Coach({
  game,
  pad,
  coach,
}: {
  game: Game;
  pad: Pad;
  coach: ReturnType<typeof useCoach>;
}) {
  const { advice, proof } = coach;
  const { notes, spelling } = pad;
  const [explained, setExplained] = useState<Proof>();
  const hint = useMutation({ ...useTRPC().game.hint.mutationOptions(), meta: { setsItsOwnView: true } });
  const [hintShown, setHintShown] = useState(false);

  function say(): string {
    if (!advice) return "Thinking…";
    const left = `${plural(advice.wordsLeft, "word")} left.`;
    if (hintShown && hint.data)
      return `${left} Try ${hint.data.whole ? "" : "a word that starts with "}${inCapitals(hint.data.letters, spelling)}.`;
    if (proof && explained === proof) return proof.text;
    const rows = proof?.rows.map((row) => inCapitals(pad.turns[row]?.word ?? "", spelling));
    if (rows) return `${left} Look at ${rows.length > 0 ? listOf(rows) : "the letters on your rack"}.`;
    if (pad.hasEveryLetter) return `${left} You have every letter. Shuffle the rack until you see the word.`;
    if (pad.turns.length === 0)
      return `${left} Start with a word ${game.bank ? "of many different letters" : "whose letters are all different"}.`;
    const otherwise = game.bank
      ? `Which ${advice.wordsLeft === 1 ? "word" : "words"} of the bank would give these scores?`
      : "Nothing more is certain yet.";
    return `${left} ${advice.leads[0] ?? otherwise}`;
  }

  function step() {
    setHintShown(false);
    if (proof && explained === proof) notes.ink(newsIn(proof, pad));
    else setExplained(proof);
  }

  function markAll() {
    setHintShown(false);
    const marks = Object.fromEntries(advice?.proofs.flatMap((proof) => Object.entries(proof.marks)) ?? []);
    notes.ink(newsIn({ marks }, pad));
  }

  function suggest() {
    setHintShown(true);
    if (!hint.data) hint.mutate({ gameId: game.id });
  }

  // The buttons stay while they have nothing to do, so that the focus does too.
  return (
    <section aria-label="Coach" className="grid gap-0.5 rounded-md bg-highlight px-1.5 py-1 md:gap-2 md:p-3">
      <p
        aria-live="polite"
        className="grid min-h-8 place-items-center text-center text-[13px] leading-4 md:text-base md:leading-6"
      >
        {say()}
      </p>
      <Notice>{messageOf(coach.error ?? hint.error)}</Notice>
      <div className="flex justify-center gap-1 aria-disabled:*:text-faded">
        <Chip look={proof ? "primary" : "plain"} busy={!proof} onClick={step}>
          {proof && explained === proof ? "Mark it" : "Tell me"}
        </Chip>
        <Chip busy={!proof} onClick={markAll}>
          Mark all that follows
        </Chip>
        <Chip busy={hint.isPending} onClick={suggest}>
          Hint
        </Chip>
      </div>
    </section>
  );
}
