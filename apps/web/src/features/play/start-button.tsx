import type { Strategy } from "@jotto/engine";
import { DIFFICULTIES, GUESS_LIMITS, type Difficulty } from "@jotto/engine/rules";
import { useMutation } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Choice } from "@/ui/choice";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { guesses } from "@/ui/plural";
import { messageOf } from "@/client/failures";
import { useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import type { GameChoice, GameSummary } from "./game";
import { KINDS } from "./kinds";
import { LEVEL_NAMES } from "./level-names";
import { DIFFICULTY_NAMES } from "./vocabulary";

/** Starts a game. If that would give up an open ranked game, it asks first. */
export function StartButton({
  choice,
  look = "primary",
  ...button
}: { choice: GameChoice } & ComponentProps<typeof Button>) {
  const api = useTRPCClient();
  const { start, busy, failure } = useStart("play", api.game.start.mutate);
  const check = useMutation({
    mutationFn: async () =>
      choice.mode === "player-guesses" && choice.ranked
        ? api.game.openRanked.query({ difficulty: choice.difficulty })
        : null,
    meta: { setsItsOwnView: true },
    onSuccess: (openId) => openId ?? start(choice),
  });

  return (
    <>
      <Notice>{failure ?? messageOf(check.error)}</Notice>
      <Button look={look} busy={busy || check.isPending} onClick={() => check.mutate()} {...button} />
      <Dialog
        open={Boolean(check.data)}
        onClose={check.reset}
        title="You have a ranked game open"
        description="Starting another of this difficulty gives that one up, and it counts as a loss."
      >
        <ButtonLink look="primary" href={`/play/${check.data}`}>
          Continue that game
        </ButtonLink>
        <Button
          onClick={() => {
            check.reset();
            start(choice);
          }}
        >
          Give it up and start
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
          {label ?? next.label}
        </Button>
      </>
    )
  );
}

const OPTIONS = DIFFICULTIES.map((value) => ({
  value,
  label: DIFFICULTY_NAMES[value],
  note: guesses(GUESS_LIMITS[value]),
}));

export function DifficultyChoice(props: { value: Difficulty; onChange: (value: Difficulty) => void }) {
  return <Choice legend="Difficulty" hideLegend options={OPTIONS} {...props} />;
}

const STRATEGY_OPTIONS = [
  { value: "smart", label: LEVEL_NAMES.smart, note: "thinks ahead" },
  { value: "random", label: LEVEL_NAMES.random, note: "any word that fits" },
] as const;

export function StrategyChoice(props: { value: Strategy; onChange: (value: Strategy) => void }) {
  return <Choice legend="Computer" hideLegend options={STRATEGY_OPTIONS} {...props} />;
}
