import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { useIsRead } from "@/ui/use-is-read";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { useMoveOptions, type Game } from "./game";
import { ReplyPad, type Answer } from "./reply-pad";

export function AnswerGuess({ game, guess }: { game: Game; guess: string }) {
  const t = useTranslator();
  const { id: gameId, turns, rules, reasoning } = game;
  const { mutate, isPending, error } = useMutation(
    useTRPC().game.reply.mutationOptions(useMoveOptions(gameId)),
  );
  const send = (answer: Answer) => mutate({ gameId, turn: turns.length, guess, ...answer });

  return (
    <>
      <Notice>{messageOf(t, error)}</Notice>
      <ReplyPad
        usesDigitKeys
        likely={reasoning?.words.includes(guess)}
        guess={guess}
        rules={rules}
        sending={isPending}
        onReply={send}
      />
      <p className="text-center text-sm text-faded pointer-coarse:hidden">
        {t("stump.orPressDigits", { most: rules.length, next: rules.length + 1 })}
      </p>
    </>
  );
}

/** For a player who typed their word at the start. */
export function ScoreGuess({ game: { id: gameId, turns } }: { game: Game }) {
  const t = useTranslator();
  const { mutate, isPending, error } = useMutation(
    useTRPC().game.score.mutationOptions(useMoveOptions(gameId)),
  );
  const isRead = useIsRead(turns.length);
  return (
    <>
      <Notice>{messageOf(t, error)}</Notice>
      <Button
        look="primary"
        busy={isPending || !isRead}
        onClick={() => mutate({ gameId, turn: turns.length })}
      >
        {t("stump.scoreItForMe")}
      </Button>
    </>
  );
}
