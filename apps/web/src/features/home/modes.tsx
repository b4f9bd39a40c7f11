// The two main ways to play. Each starts with one tap, as it was last played, and has its options behind another.
import type { Strategy } from "@jotto/engine";
import { GUESS_LIMITS, STANDARD_LENGTH, stumpGoalIn, type Difficulty } from "@jotto/engine/rules";
import { SlidersHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Checkbox, Field } from "@/ui/fields";
import { useTranslator } from "@/ui/translator";
import { PERSONAL } from "@/client/storage";
import { useRemembered } from "@/client/use-remembered";
import type { PictureName } from "../board/examples";
import { WordPicture } from "../board/tile-picture";
import type { GameChoice } from "../play/game";
import { DifficultyChoice, StrategyChoice } from "../play/choices";
import { StartButton } from "../play/start-button";
import { useStumpRecord } from "../play/stump-record";
import { describeBrief } from "../play/stump-wording";
import { nameOfMode } from "../play/vocabulary";
import { nameIfForeign, type WordList } from "../words/word-list";
import { useWordOptions, WordOptions } from "../words/word-options";

interface ModeProps {
  choice: GameChoice;
  picture: PictureName;
  lead: string;
  setup: unknown[];
  children: ReactNode;
}

function Mode({ choice, picture, lead, setup, children }: ModeProps) {
  const t = useTranslator();
  const [open, setOpen] = useState(false);
  const name = nameOfMode(t, choice.mode);
  return (
    <div className="relative grid grid-cols-1 gap-1.5">
      <StartButton
        choice={choice}
        look="card"
        className="flex-col justify-start! gap-2! px-8! pt-3.5 pb-2.5 sm:gap-5! sm:py-9"
      >
        <WordPicture name={picture} className="text-[clamp(15px,2.7dvh,23px)] sm:text-[min(3.2vw,1.9rem)]" />
        <span className="grid min-w-0 sm:gap-1">
          <span className="font-serif text-2xl leading-7 max-[359px]:text-xl sm:text-3xl">{name}</span>{" "}
          <span className="text-sm leading-4.5 font-normal text-balance sm:text-base sm:leading-6">
            {lead}
          </span>{" "}
          <span className="text-xs font-medium text-faded wrap-anywhere sm:text-sm">
            {setup.filter(Boolean).join(" · ")}
          </span>
        </span>
      </StartButton>
      <Button
        look="quiet"
        aria-label={t("home.optionsFor", { mode: name })}
        className="absolute right-0 bottom-0 w-11 px-0!"
        onClick={() => setOpen(true)}
      >
        <SlidersHorizontal size={20} />
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={name}>
        {children}
        <StartButton choice={choice}>{t("home.start")}</StartButton>
      </Dialog>
    </div>
  );
}

export function PlayerMode({ lists, whyUnranked }: { lists: WordList[]; whyUnranked: string | null }) {
  const t = useTranslator();
  const words = useWordOptions(lists, "player-guesses");
  const [difficulty, setDifficulty] = useRemembered<Difficulty>(`${PERSONAL}difficulty`, "easy");
  const [wantsRanked, setWantsRanked] = useRemembered(`${PERSONAL}ranked`, false);
  const rankable = !whyUnranked && words.departures.length === 0;
  const ranked = rankable && wantsRanked;
  const whyNot = whyUnranked ?? t("home.onlyForStandardGames");
  return (
    <Mode
      choice={{ mode: "player-guesses", difficulty, ranked, ...words.choice }}
      picture="findAWord"
      lead={t("home.guessTellsOnlyHowMany")}
      setup={[
        t("count.guesses", { count: GUESS_LIMITS[difficulty] }),
        ranked ? t("home.rankedNoCoach") : t("home.withACoach"),
        ...words.departures,
      ]}
    >
      <DifficultyChoice value={difficulty} onChange={setDifficulty} />
      <Checkbox
        label={t("home.ranked")}
        hint={rankable ? t("home.countsOnLeaderboard") : whyNot}
        checked={ranked}
        disabled={!rankable}
        onChange={({ target }) => setWantsRanked(target.checked)}
      />
      <WordOptions {...words} />
    </Mode>
  );
}

export function ComputerMode({ lists }: { lists: WordList[] }) {
  const t = useTranslator();
  const words = useWordOptions(lists, "computer-guesses");
  const [strategy, setStrategy] = useRemembered<Strategy>(`${PERSONAL}strategy`, "smart");
  const [word, setWord] = useState("");
  const { language } = words.choice;
  const languageName = nameIfForeign(t, language);
  const brief = useStumpRecord(language)?.brief;
  const isContest = strategy === "smart" && words.departures.every((departure) => departure === languageName);
  const goal = stumpGoalIn(language);
  const dare = languageName
    ? t("home.canYouMakeItNeedIn", { language: languageName, goal })
    : t("home.canYouMakeItNeed", { goal });
  return (
    <Mode
      choice={{ mode: "computer-guesses", strategy, ...words.choice, word: word.trim() || undefined }}
      picture="stump"
      lead={
        isContest
          ? dare
          : t("home.thinkOfAWordAndItGuesses", { length: words.choice.length ?? STANDARD_LENGTH })
      }
      setup={
        isContest && brief
          ? [t("home.todaysBrief", { brief: describeBrief(t, brief) })]
          : [t(`game.computer.${strategy}`), ...words.departures]
      }
    >
      <StrategyChoice value={strategy} onChange={setStrategy} />
      <WordOptions {...words} />
      <Field
        label={t("home.yourWordToHaveItScored")}
        hint={t("home.computerDoesNotPeek")}
        autoComplete="off"
        autoCapitalize="none"
        value={word}
        onChange={({ target }) => setWord(target.value)}
      />
    </Mode>
  );
}
