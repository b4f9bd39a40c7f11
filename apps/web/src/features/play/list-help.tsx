// What a list gives to one who guesses at it: its words as a bank, the secret's clue, and a class's stars.
import { lettering } from "@jotto/engine/rules";
import { useMutation, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Notice } from "@/ui/notice";
import { Stars } from "@/ui/stars";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { isIn } from "../board/marks";
import { Chip } from "../board/pad";
import type { Pad } from "../board/use-pad";
import { useMoveOptions, type Game } from "./game";

/** The words cannot be tapped, since typing them is the practice. They show the player's own marks. */
function Bank({ words, hiddenWhileTyping, pad }: NonNullable<Game["bank"]> & { pad: Pad }) {
  const t = useTranslator();
  const hidden = hiddenWhileTyping && pad.draft.text !== "";
  const { marks } = pad.notes;
  const { tilesOf, plainOf } = lettering(pad.spelling);
  return (
    <section aria-label={t("game.wordBank")} className="relative mt-1 rounded-md bg-wash">
      <ul
        tabIndex={0}
        aria-label={t("play.words")}
        dir={pad.dir}
        translate="no"
        className={clsx(
          "flex max-h-[20dvh] flex-wrap justify-center gap-x-3.5 overflow-y-auto px-2 py-1 leading-5.5 font-medium select-none md:max-h-64 md:gap-x-5 md:p-3 md:text-lg md:leading-8 cramped:gap-x-2.5 cramped:text-sm cramped:leading-4.5",
          hidden && "invisible",
        )}
      >
        {words.map((word) =>
          pad.turns.some((turn) => turn.word === word) ? (
            <li key={word} className="text-faded">
              <s>{word}</s>
              <span className="sr-only">, {t("play.guessed")}</span>
            </li>
          ) : (
            <li key={word}>
              <span className="sr-only">{word}</span>
              <span aria-hidden>
                {tilesOf(word).map((letter, place) => (
                  <span
                    key={place}
                    className={clsx(
                      marks[plainOf(letter)] === "out" && "text-faded line-through",
                      isIn(marks[plainOf(letter)]) && "text-in underline decoration-2 underline-offset-2",
                    )}
                  >
                    {letter}
                  </span>
                ))}
              </span>
            </li>
          ),
        )}
      </ul>
      {hidden && (
        <p className="absolute inset-0 grid place-items-center px-2 text-center text-sm leading-4 text-faded">
          {t("play.wordsHideWhileYouType")}
        </p>
      )}
    </section>
  );
}

function Clue({ gameId, when, text }: NonNullable<Game["wordClue"]> & { gameId: string }) {
  const t = useTranslator();
  const ask = useMutation(useTRPC().game.clue.mutationOptions(useMoveOptions(gameId)));
  return (
    <div
      aria-live="polite"
      className="text-center text-sm leading-4.5 wrap-anywhere md:text-base md:leading-6"
    >
      <Notice>{messageOf(t, ask.error)}</Notice>
      {text !== null ? (
        <p className="rounded-md bg-highlight px-2 py-1">
          <strong>{t("play.clue")}</strong> <bdi>{text || t("clue.thisWordHasNone")}</bdi>
        </p>
      ) : when === "on-request" ? (
        <Chip busy={ask.isPending} onClick={() => ask.mutate({ gameId })}>
          {t("play.showAClue")}
        </Chip>
      ) : (
        <p className="text-faded">{t("play.clueComesAfter", { count: when })}</p>
      )}
    </div>
  );
}

/** The most stars that can still be won. Practice promises none: to say which words can would tell of the secret. */
function Goal({
  three,
  two,
  played,
  shareId,
}: NonNullable<Game["stars"]> & { played: number; shareId: string }) {
  const t = useTranslator();
  const isPractice = useQuery(useTRPC().class.get.queryOptions({ shareId })).data?.pupil?.results;
  if (isPractice) return null;
  const within = played < three ? three : played < two ? two : null;
  const stars = () => <Stars count={within === three ? 3 : within ? 2 : 1} />;
  return (
    <p data-goal className="text-center text-sm leading-4.5 md:text-base md:leading-6">
      {within
        ? t.rich("play.starsIfFoundBy", { stars, number: within })
        : t.rich("play.starsIfFound", { stars })}
    </p>
  );
}

export default function ListHelp({
  game: { id, bank, wordClue, stars, turns, classId },
  pad,
}: {
  game: Game;
  pad: Pad;
}) {
  return (
    <>
      {bank && <Bank {...bank} pad={pad} />}
      <div className="flex flex-wrap items-center justify-center gap-x-4 gap-y-1 empty:hidden">
        {stars && classId && <Goal {...stars} played={turns.length} shareId={classId} />}
        {wordClue && <Clue {...wordClue} gameId={id} />}
      </div>
    </>
  );
}
