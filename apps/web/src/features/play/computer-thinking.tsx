// What the computer has made of the replies so far, told as the coach would tell it.
import { fitsTurns } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslator } from "@/ui/translator";
import { Chip } from "../board/pad";
import { inCapitals } from "../board/tiles";
import type { Game } from "./game";
import { ProofText } from "./proof-text";

type Reasoning = NonNullable<Game["reasoning"]>;

/** What the latest reply has proved, a step at a time. */
export function useSteps({ reasoning, turns, revision, currentGuess }: Game) {
  const [seen, setSeen] = useState({ revision, at: 0 });
  const all = (currentGuess && reasoning?.proofs.filter(({ turn }) => turn === turns.length - 1)) || [];
  const at = seen.revision === revision ? seen.at : 0;
  return {
    proof: all[at],
    at,
    count: all.length,
    next: () => setSeen({ revision, at: (at + 1) % all.length }),
  };
}

/** For a reply that settles no letter. */
function describeSifting(t: Translator, { turns, spelling }: Game, { leads }: Reasoning): string {
  const last = turns.at(-1);
  if (!last) return t("stump.couldBeAnyOfThem");
  return (
    leads[0] ?? t("stump.keepsWordsThatShare", { jots: last.jots, word: inCapitals(last.word, spelling) })
  );
}

const large = (text: ReactNode) => (
  <strong className="font-serif text-base leading-5 md:text-xl">{text}</strong>
);

interface Props {
  game: Game;
  reasoning: Reasoning;
  steps: ReturnType<typeof useSteps>;
}

export function ComputerThinking({ game, reasoning, steps }: Props) {
  const t = useTranslator();
  const { currentGuess, spelling, turns, rules } = game;
  const { wordsLeft, wordsLeftByTurn, words } = reasoning;
  const before = wordsLeftByTurn.at(-2) ?? wordsLeft;
  const place = { step: steps.at + 1, count: steps.count };
  return (
    <section
      aria-label={t("stump.whatTheComputerKnows")}
      className="grid gap-0.5 rounded-lg bg-highlight px-2 py-1.5 text-center text-[13px] leading-4 md:min-h-36 md:content-center md:gap-2 md:p-3 md:text-base md:leading-6 wide:order-1"
    >
      <p key={turns.length}>
        {before > wordsLeft
          ? t.rich("stump.wordsLeftDownFrom", { b: large, count: wordsLeft, before })
          : large(t("stump.wordsLeft", { count: wordsLeft }))}
      </p>
      {words.length > 0 && (
        <p translate="no" className="font-semibold">
          {inCapitals(words.join(", "), spelling)}
        </p>
      )}
      <div className="flex min-h-8 items-center gap-1">
        <p aria-live="polite" className="grow">
          {steps.proof ? (
            <ProofText proof={steps.proof} {...{ turns, spelling }} />
          ) : (
            <span>{describeSifting(t, game, reasoning)}</span>
          )}
        </p>
        {steps.count > 1 && (
          <Chip aria-label={t("stump.nextStep", place)} onClick={steps.next}>
            <span>{t("stump.stepOf", place)}</span> <ChevronRight size={14} />
          </Chip>
        )}
      </div>
      {currentGuess && !fitsTurns(currentGuess, turns, rules) && (
        <p>{t("stump.isATestOfLetters", { word: inCapitals(currentGuess, spelling) })}</p>
      )}
    </section>
  );
}
