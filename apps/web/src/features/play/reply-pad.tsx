import type { Rules } from "@jotto/engine/rules";
import { useState } from "react";
import { Button } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { useIsRead } from "@/ui/use-is-read";
import { usePageKeys } from "../board/page-keys";
import { Ring } from "../board/score";

export interface Answer {
  reply: number | "correct";
  placed?: number;
}

interface Props {
  guess: string;
  rules: Rules;
  sending: boolean;
  /** Whether the digit keys press its buttons. */
  usesDigitKeys?: boolean;
  /** The guess is one of the last few words, so saying that it is right is the main action. */
  likely?: boolean;
  onReply: (answer: Answer) => void;
}

/** Asks for the jots and then, where the rules want it, for the letters in place. */
export function ReplyPad({ guess, rules, sending, usesDigitKeys, likely, onReply }: Props) {
  const t = useTranslator();
  // The jots, while the letters in place are still to be asked. They are dropped if the guess changes.
  const [half, setHalf] = useState<{ guess: string; jots: number } | null>(null);
  const jots = half?.guess === guess ? half.jots : null;
  const setJots = (jots: number | null) => setHalf(jots === null ? null : { guess, jots });
  const busy = !useIsRead(`${guess} ${jots}`) || sending;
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
    if (!usesDigitKeys || busy || repeat || ctrlKey || metaKey || !/^\d$/.test(key)) return;
    if (Number(key) <= most) press(Number(key));
    else if (Number(key) === rules.length + 1) send({ reply: "correct" });
  });

  const word = () => (
    <strong translate="no" className="uppercase">
      {guess}
    </strong>
  );
  return (
    <div role="group" aria-label={t("stump.yourReply")} className="grid gap-1.5 roomy:gap-2">
      <p
        aria-live={jots === null ? undefined : "polite"}
        className="text-center text-sm text-balance roomy:text-base"
      >
        {jots === null
          ? t.rich("stump.howManyLetters", { word })
          : t.rich("stump.howManyInPlace", { word, jots })}
      </p>
      <div className="grid auto-cols-fr grid-flow-col gap-1">
        {Array.from({ length: most + 1 }, (_, count) => (
          <Button
            key={count}
            busy={busy}
            aria-label={`${count}`}
            onClick={() => press(count)}
            className="@container h-13 px-0! roomy:h-16"
          >
            <Ring letters={rules.length} jots={count} className="[--ring:min(80cqw,3.5rem)]">
              {count}
            </Ring>
          </Button>
        ))}
      </div>
      <Button
        look={likely && jots === null ? "primary" : "plain"}
        busy={busy}
        onClick={() => (jots === null ? send({ reply: "correct" }) : setJots(null))}
      >
        {jots === null ? t("stump.thatsMyWord") : t("stump.back")}
      </Button>
    </div>
  );
}
