import { useMutation } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import type { GameChoice, GameSummary } from "./game";
import { KINDS } from "./kinds";

/** Starts a game. If that would give up an open ranked game, it asks first. */
export function StartButton({
  choice,
  look = "primary",
  ...button
}: { choice: GameChoice } & ComponentProps<typeof Button>) {
  const t = useTranslator();
  const api = useTRPCClient();
  const { start, busy, failure } = useStart("play", api.game.start.mutate);
  const check = useMutation({
    mutationFn: async () =>
      choice.mode === "player-guesses" && choice.ranked
        ? api.game.openRanked.query({ difficulty: choice.difficulty })
        : null,
    meta: { skipsRefresh: true },
    onSuccess(openId) {
      if (!openId) start(choice);
    },
  });

  return (
    <>
      <Notice>{failure ?? messageOf(t, check.error)}</Notice>
      <Button look={look} busy={busy || check.isPending} onClick={() => check.mutate()} {...button} />
      <Dialog
        open={Boolean(check.data)}
        onClose={check.reset}
        title={t("ranked.youHaveOneOpen")}
        description={t("ranked.anotherGivesThatUp")}
      >
        <ButtonLink look="primary" href={`/play/${check.data}`}>
          {t("ranked.continueThatGame")}
        </ButtonLink>
        <Button
          onClick={() => {
            check.reset();
            start(choice);
          }}
        >
          {t("ranked.giveItUpAndStart")}
        </Button>
      </Dialog>
    </>
  );
}

/** Starts the game that follows this one, for a kind that has one. */
export function NextGame({
  game,
  look = "primary",
  label,
}: {
  game: GameSummary;
  look?: "primary" | "plain";
  label?: string;
}) {
  const t = useTranslator();
  const { next } = KINDS[game.kind];
  const api = useTRPCClient();
  const { start, busy, failure } = useStart("play", (begin: NonNullable<typeof next>["start"]) =>
    begin(api, game),
  );
  return (
    next && (
      <>
        <Notice>{failure}</Notice>
        <Button {...{ look, busy }} onClick={() => start(next.start)}>
          {label ?? next.label(t)}
        </Button>
      </>
    )
  );
}
