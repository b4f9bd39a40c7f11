import type { Rules } from "@jotto/engine/rules";
import { useState } from "react";
import { Button } from "@/ui/button";
import { useSettled } from "@/ui/use-settled";
import { usePageKeys } from "../board/page-keys";

export interface Answer {
  reply: number | "correct";
  placed?: number;
}

interface Props {
  guess: string;
  rules: Rules;
  sending: boolean;
  /** Whether the digit keys press its buttons. */
  hearsKeys?: boolean;
  /** The guess is one of the last few words, so saying that it is right is the main action. */
  likely?: boolean;
  onReply: (answer: Answer) => void;
}

/** Long enough that the second half of a double tap cannot answer a question that nobody has read. */
const READING_TIME_MS = 350;

/** Asks for the jots and then, where the rules want it, for the letters in place. */
export function ReplyPad({ guess, rules, sending, hearsKeys, likely, onReply }: Props) {
  // Half an answer belongs to its own guess.
  const [half, setHalf] = useState<{ guess: string; jots: number } | null>(null);
  const jots = half?.guess === guess ? half.jots : null;
  const setJots = (jots: number | null) => setHalf(jots === null ? null : { guess, jots });
  const question = `${guess} ${jots}`;
  const busy = useSettled(question, READING_TIME_MS) !== question || sending;
  const most = jots ?? rules.length;

  function send(answer: Answer) {
    setJots(null);
    onReply(answer);
  }

  function press(count: number) {
    if (jots !== null) send({ reply: jots, placed: count });
    else if (rules.feedback === "placed" && count > 0) setJots(count);
    else send({ reply: count });
  }

  usePageKeys(({ key, repeat, ctrlKey, metaKey }) => {
    if (!hearsKeys || busy || repeat || ctrlKey || metaKey || !/^\d$/.test(key)) return;
    if (Number(key) <= most) press(Number(key));
    else if (Number(key) === rules.length + 1) send({ reply: "correct" });
  });

  return (
    <div role="group" aria-label="Your reply" className="grid gap-2">
      <p aria-live={jots === null ? undefined : "polite"} className="text-center text-balance">
        {jots === null ? "How many letters does " : `Of those ${jots}, how many does `}
        <strong>{guess}</strong>{" "}
        {jots === null ? "have in common with your word?" : "have in the right place?"}
      </p>
      <div className="grid auto-cols-fr grid-flow-col gap-1">
        {Array.from({ length: most + 1 }, (_, count) => (
          <Button
            key={count}
            busy={busy}
            onClick={() => press(count)}
            className="h-13 px-0! font-serif text-2xl"
          >
            {count}
          </Button>
        ))}
      </div>
      <Button
        look={likely && jots === null ? "primary" : "plain"}
        busy={busy}
        onClick={() => (jots === null ? send({ reply: "correct" }) : setJots(null))}
      >
        {jots === null ? "That’s my word" : "Back"}
      </Button>
    </div>
  );
}
