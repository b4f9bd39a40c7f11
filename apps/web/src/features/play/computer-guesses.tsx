import { lettering } from "@jotto/engine/rules";
import { useIsMutating } from "@tanstack/react-query";
import { useTranslator } from "@/ui/translator";
import { useSettled } from "@/ui/use-settled";
import { capital, directionOf, staggerStyle } from "../board/tiles";
import { Board } from "../board/board";
import { Letter, Line } from "../board/line";
import { Ring } from "../board/score";
import { isOnDevice } from "@/shared/device-game";
import { AboutYourWord } from "./about-your-word";
import { AnswerGuess, ScoreGuess } from "./answer-guess";
import { ChangeReply } from "./change-reply";
import { ComputerThinking, useSteps } from "./computer-thinking";
import type { Game } from "./game";
import { GameTable } from "./game-table";
import { StumpMeter } from "./stump-meter";
import { StumpRecord } from "./stump-record";

/** An answer that comes sooner needs no spinner, and drawing one would only hold it up. */
const QUICK_ANSWER_MS = 300;

export default function ComputerGuesses({ game }: { game: Game }) {
  const t = useTranslator();
  const { turns, currentGuess, reasoning, scoresItself, secret, rules, spelling } = game;
  const isAsking = useIsMutating() > 0;
  const thinking = useSettled(isAsking, isAsking ? QUICK_ANSWER_MS : 0) && isAsking;
  const correctable = !scoresItself && game.status !== "resigned" && (!game.offline || isOnDevice(game.id));

  const { stump } = game;
  const counts = stump?.excluded === null;
  const steps = useSteps(game);

  function lookOf(turn: number) {
    const left = reasoning?.wordsLeftByTurn[turn + 1] ?? 0;
    return {
      lit: steps.proof?.rows.includes(turn),
      caption: turns[turn]?.correct ? undefined : t("stump.wordsLeft", { count: left }),
    };
  }

  const board = (
    <Board
      label={t("stump.computersGuesses")}
      {...{ turns, spelling, secret }}
      length={rules.length}
      marks={reasoning?.letters}
      lookOf={lookOf}
      wrapScore={(score, turn) =>
        correctable ? <ChangeReply {...{ game, turn }}>{score}</ChangeReply> : score
      }
      lines={currentGuess ? stump?.goal : 0}
      layout="fill"
    >
      {currentGuess && (
        <Line
          dir={directionOf(currentGuess)}
          key={currentGuess}
          number={turns.length + 1}
          score={
            <Ring letters={rules.length} className={thinking ? "animate-spin" : undefined}>
              {thinking ? "" : "?"}
            </Ring>
          }
        >
          <span className="sr-only">{t("stump.notYetAnswered", { word: currentGuess })}</span>
          {lettering(spelling)
            .tilesOf(currentGuess)
            .map((letter, place) => (
              <Letter
                key={place}
                data-typed
                style={staggerStyle(place)}
                className="border-2 border-action shadow-none [animation-delay:calc(var(--at)*50ms)]"
              >
                {capital(letter, spelling)}
              </Letter>
            ))}
        </Line>
      )}
    </Board>
  );

  const announcement = currentGuess
    ? t("stump.computerGuesses", { word: currentGuess, count: reasoning?.wordsLeft ?? 0 })
    : "";
  return (
    <GameTable
      inEnding={game.status === "solved" && <AboutYourWord game={game} />}
      {...{ game, board, announcement }}
      help="stump"
    >
      {counts && <StumpMeter misses={turns.length} goal={stump.goal} />}
      {counts && turns.length === 0 ? (
        <StumpRecord game={game} />
      ) : (
        reasoning && <ComputerThinking {...{ game, reasoning, steps }} />
      )}
      {stump?.excluded === "uncommon-word" && (
        <p className="text-center text-sm text-faded">{t("stump.justForFun")}</p>
      )}
      {currentGuess &&
        (scoresItself ? <ScoreGuess game={game} /> : <AnswerGuess game={game} guess={currentGuess} />)}
    </GameTable>
  );
}
