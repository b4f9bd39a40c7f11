import { languageOf } from "@jotto/words/languages";
import { lazy, Suspense, useEffect, type ComponentType, type ReactNode } from "react";
import { ButtonLink } from "@/ui/button";
import { Stars } from "@/ui/stars";
import { useTranslator } from "@/ui/translator";
import { prepareForOffline } from "@/client/offline/prepare";
import { Verdict } from "../board/verdict";
import { remarkOn, titleOfEnding } from "./ending-wording";
import type { Game } from "./game";
import { GuessTally, useHighlights } from "./guess-tally";
import { KINDS } from "./kinds";
import { LessonSteps } from "./lesson-steps";
import { ShareButton } from "./share-button";
import { NextGame, StartButton } from "./start-button";

const FindTheSlip = lazy(() => import("./find-the-slip"));
// Optional, so a failed download shows nothing.
const InstallOffer = lazy<ComponentType>(() =>
  import("./install-offer").catch(() => ({ default: () => null })),
);

function NextSteps({ game }: { game: Game }) {
  const t = useTranslator();
  const { again } = game;
  const { results, Streak, Result, withheld, whyStopped } = KINDS[game.kind];
  const stumped = game.status === "stumped";
  return (
    <>
      <Suspense>
        {stumped && <FindTheSlip game={game} />}
        {Streak && game.status !== "stopped" && <Streak game={game} />}
        {Result && <Result game={game} />}
      </Suspense>
      <div className="flex flex-wrap gap-1.5 *:grow max-md:*:gap-1! max-md:*:px-2! max-md:*:text-[15px] *:[[role=alert]]:basis-full">
        {again && (
          <StartButton choice={again} look={stumped ? "plain" : "primary"}>
            {t("common.playAgain")}
          </StartButton>
        )}
        {game.stars ? <LessonSteps game={game} /> : <NextGame game={game} />}
        {results && (
          <ButtonLink look={again ? "plain" : "primary"} href={results.page(game)}>
            {results.label(t)}
          </ButtonLink>
        )}
        {(game.secret ?? !(withheld ?? whyStopped)) && (
          <>
            <ButtonLink href={`/review/${game.id}`}>
              {game.clues.length > 0 ? t("ending.solution") : t("common.review")}
            </ButtonLink>
            <ShareButton game={game} />
          </>
        )}
      </div>
    </>
  );
}

interface Props {
  game: Game;
  justNow: boolean;
  children?: ReactNode;
}

export default function Ending({ game, justNow, children }: Props) {
  const t = useTranslator();
  const { mode, status, secret, spelling } = game;
  const guessed = mode === "player-guesses";
  const won = guessed ? status === "solved" : game.outcome === "won";
  const highlights = useHighlights(game);
  // A class's devices are the school's, and thirty of them would all fetch the words at once.
  const isOwnDevice = game.classId === null;
  const { language } = game.rules;
  useEffect(() => {
    if (isOwnDevice) prepareForOffline(languageOf(language));
  }, [isOwnDevice, language]);
  return (
    <Verdict
      title={titleOfEnding(t, game)}
      detail={remarkOn(t, game, highlights)}
      word={secret}
      meaning={guessed ? game.meaning : null}
      {...{ spelling, justNow, won }}
    >
      {game.stars?.earned ? (
        <Stars count={game.stars.earned} className="justify-self-center gap-1 text-4xl" />
      ) : (
        <GuessTally game={game} />
      )}
      {children}
      <Suspense>{won && justNow && isOwnDevice && <InstallOffer />}</Suspense>
      <NextSteps game={game} />
    </Verdict>
  );
}
