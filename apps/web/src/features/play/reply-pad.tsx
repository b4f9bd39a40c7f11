import type { Rules } from "@jotto/engine/rules";
import { Button } from "@/ui/button";

interface Props {
  guess: string;
  rules: Rules;
  busy: boolean;
  onReply: (answer: { reply: number | "correct" }) => void;
}

export function ReplyPad({ guess, rules, busy, onReply }: Props) {
  return (
    <div role="group" aria-label="Your reply" className="grid gap-2">
      <p className="text-center text-balance">
        How many letters does <strong>{guess}</strong> share with your word?
      </p>
      <div className="grid auto-cols-fr grid-flow-col gap-1">
        {Array.from({ length: rules.length + 1 }, (_, jots) => (
          <Button
            key={jots}
            busy={busy}
            onClick={() => onReply({ reply: jots })}
            className="h-13 px-0! font-serif text-2xl"
          >
            {jots}
          </Button>
        ))}
      </div>
      <Button look="primary" busy={busy} onClick={() => onReply({ reply: "correct" })}>
        That’s my word
      </Button>
    </div>
  );
}
