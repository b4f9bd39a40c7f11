import type { Rules } from "@jotto/engine/rules";
import { Button } from "@/ui/button";
import { useSettled } from "@/ui/use-settled";
import { usePageKeys } from "../board/use-page-keys";

/** Long enough that the second half of a double click cannot answer a guess that nobody has read. */
const READING_TIME_MS = 350;

interface Props {
  guess: string;
  rules: Rules;
  busy: boolean;
  onReply: (answer: { reply: number | "correct" }) => void;
}

export function ReplyPad({ guess, rules, busy, onReply }: Props) {
  const read = useSettled(guess, READING_TIME_MS);
  const waiting = busy || read !== guess;

  usePageKeys(({ key, repeat }) => {
    if (waiting || repeat || !/^\d$/.test(key) || Number(key) > rules.length + 1) return;
    onReply({ reply: Number(key) });
  });

  return (
    <div role="group" aria-label="Your reply" className="grid gap-2">
      <p className="text-center text-balance">
        How many letters does <strong>{guess}</strong> share with your word?
      </p>
      <div className="grid auto-cols-fr grid-flow-col gap-1">
        {Array.from({ length: rules.length + 1 }, (_, jots) => (
          <Button
            key={jots}
            busy={waiting}
            onClick={() => onReply({ reply: jots })}
            className="h-13 px-0! font-serif text-2xl"
          >
            {jots}
          </Button>
        ))}
      </div>
      <Button look="primary" busy={waiting} onClick={() => onReply({ reply: "correct" })}>
        That’s my word
      </Button>
      <p className="text-center text-sm text-faded pointer-coarse:hidden">
        Or press 0 to {rules.length}, and {rules.length + 1} for your word.
      </p>
    </div>
  );
}
