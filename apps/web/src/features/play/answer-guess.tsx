import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useIsRead } from "@/ui/use-is-read";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { useMoveOptions, type Game } from "./game";
import { ReplyPad, type Answer } from "./reply-pad";

export function AnswerGuess({ game, guess }: { game: Game; guess: string }) {
  const { id: gameId, turns, rules, reasoning } = game;
  const { mutate, isPending, error } = useMutation(
    useTRPC().game.reply.mutationOptions(useMoveOptions(gameId)),
  );
  const send = (answer: Answer) => mutate({ gameId, turn: turns.length, guess, ...answer });

  return (
    <>
      <Notice>{messageOf(error)}</Notice>
      <ReplyPad
        hearsKeys
        likely={reasoning?.words.includes(guess)}
        guess={guess}
        rules={rules}
        sending={isPending}
        onReply={send}
      />
      <p className="text-center text-sm text-faded pointer-coarse:hidden">
        {`Or press 0 to ${rules.length}, and ${rules.length + 1} for your word.`}
      </p>
    </>
  );
}

/** For a player who typed their word at the start. */
export function ScoreGuess({ game: { id: gameId, turns } }: { game: Game }) {
  const { mutate, isPending, error } = useMutation(
    useTRPC().game.score.mutationOptions(useMoveOptions(gameId)),
  );
  const isRead = useIsRead(turns.length);
  return (
    <>
      <Notice>{messageOf(error)}</Notice>
      <Button
        look="primary"
        busy={isPending || !isRead}
        onClick={() => mutate({ gameId, turn: turns.length })}
      >
        Score it for me
      </Button>
    </>
  );
}
