// The two main ways to play. Each starts with one tap, as it was last played, and has its options behind another.
import type { Strategy } from "@jotto/engine";
import { GUESS_LIMITS, type Difficulty } from "@jotto/engine/rules";
import { SlidersHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Checkbox, Field } from "@/ui/fields";
import { guesses } from "@/ui/plural";
import { PERSONAL } from "@/client/device";
import { useRemembered } from "@/client/use-remembered";
import type { GameChoice } from "../play/game";
import { DifficultyChoice, StartButton, StrategyChoice } from "../play/start-button";
import { MODE_NAMES, STRATEGY_NAMES } from "../play/vocabulary";
import type { WordList } from "../words/word-list";
import { useWordOptions, WordOptions } from "../words/word-options";

interface ModeProps {
  choice: GameChoice;
  lead: string;
  setup: unknown[];
  children: ReactNode;
}

function Mode({ choice, lead, setup, children }: ModeProps) {
  const [open, setOpen] = useState(false);
  const name = MODE_NAMES[choice.mode];
  return (
    <div className="flex flex-wrap gap-1.5 *:[[role=alert]]:basis-full">
      <StartButton
        choice={choice}
        look={choice.mode === "player-guesses" ? "primary" : "plain"}
        className="min-w-0 flex-1 flex-col items-start! gap-0! py-2.5 text-left! sm:py-5"
      >
        <span className="font-serif text-2xl leading-7 sm:text-3xl">{name}</span>{" "}
        <span className="text-sm font-normal sm:text-base">{lead}</span>{" "}
        <span className="text-xs font-medium wrap-anywhere sm:text-sm">
          {setup.filter(Boolean).join(" · ")}
        </span>
      </StartButton>
      <Button
        look="quiet"
        aria-label={`Options for ${name}`}
        className="flex-col gap-0.5! px-1.5! text-xs"
        onClick={() => setOpen(true)}
      >
        <SlidersHorizontal size={20} />
        Options
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={name}>
        {children}
        <StartButton choice={choice}>Start</StartButton>
      </Dialog>
    </div>
  );
}

export function PlayerMode({ lists, signedIn }: { lists: WordList[]; signedIn: boolean }) {
  const words = useWordOptions(lists, "player-guesses");
  const [difficulty, setDifficulty] = useRemembered<Difficulty>(`${PERSONAL}difficulty`, "easy");
  const [wantsRanked, setWantsRanked] = useRemembered(`${PERSONAL}ranked`, false);
  const rankable = signedIn && words.departures.length === 0;
  const ranked = rankable && wantsRanked;
  const whyNot = signedIn ? "Only for standard games in English." : "Sign in to play for the leaderboard.";
  return (
    <Mode
      choice={{ mode: "player-guesses", difficulty, ranked, ...words.choice }}
      lead="The computer hides a word."
      setup={[
        guesses(GUESS_LIMITS[difficulty]),
        ranked ? "ranked, no coach" : "with a coach",
        ...words.departures,
      ]}
    >
      <DifficultyChoice value={difficulty} onChange={setDifficulty} />
      <Checkbox
        label="Ranked"
        hint={rankable ? "Counts on the leaderboard, with no coach." : whyNot}
        checked={ranked}
        disabled={!rankable}
        onChange={({ target }) => setWantsRanked(target.checked)}
      />
      <WordOptions {...words} />
    </Mode>
  );
}

export function ComputerMode({ lists }: { lists: WordList[] }) {
  const words = useWordOptions(lists, "computer-guesses");
  const [strategy, setStrategy] = useRemembered<Strategy>(`${PERSONAL}strategy`, "smart");
  const [word, setWord] = useState("");
  return (
    <Mode
      choice={{ mode: "computer-guesses", strategy, ...words.choice, word: word.trim() || undefined }}
      lead={`Think of a word of ${words.choice.length} letters, and the computer guesses it.`}
      setup={[`${STRATEGY_NAMES[strategy]} computer`, ...words.departures]}
    >
      <StrategyChoice value={strategy} onChange={setStrategy} />
      <WordOptions {...words} />
      <Field
        label="Your word, to have it scored for you"
        hint="The computer does not peek at it."
        autoComplete="off"
        autoCapitalize="none"
        value={word}
        onChange={({ target }) => setWord(target.value)}
      />
    </Mode>
  );
}
