import { languageOf } from "@jotto/words/languages";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { DOUBLE_TAP_MS, useSettled } from "@/ui/use-settled";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { describeTurn } from "../board/board";
import { PadControls, PadRows } from "../board/pad";
import { TableTop } from "../board/table-top";
import { usePad } from "../board/use-pad";
import { useMoveOptions, type Game } from "../play/game";

interface Props {
  game: Game;
  name: string;
  hider: string;
  /** Null while it is still this person's guess. */
  next: { label: string; onPress: () => void } | null;
}

/** One person's pad. After their guess it stays, for their marks, until they pass the device on. */
export function Hunt({ game, name, hider, next }: Props) {
  const t = useTranslator();
  const resign = useMutation(useTRPC().game.resign.mutationOptions(useMoveOptions(game.id)));
  const pad = usePad(game);
  // "It is not your turn yet" must go when the turn comes.
  const dismissFailure = useEffectEvent(pad.draft.dismissFailure);
  useEffect(() => dismissFailure(), []);
  const takesTaps = useSettled(next !== null, DOUBLE_TAP_MS);
  const last = game.turns.at(-1);
  const playing = game.status === "playing";
  return (
    <TableTop
      language={languageOf(game.rules.language)}
      title={name}
      standing={t("table.guessesLeft", { count: game.guessesLeft ?? 0 })}
      subtitle={t("table.wordOf", { name: hider })}
      turns={game.turns.length}
      help="pad"
      givingUp={
        !next && {
          cost: t("table.youSitOut"),
          onConfirm: () => resign.mutate({ gameId: game.id }),
        }
      }
      board={<PadRows {...{ pad, playing }} writing={!next} secret={last?.correct ? last.word : null} />}
    >
      <p role="status" className="sr-only">
        {last && describeTurn(t, last, game.spelling)}
      </p>
      <Notice>{messageOf(t, resign.error)}</Notice>
      {next ? (
        <div className="grid h-44 content-end gap-3 px-1 pb-1 text-center">
          <p className={last?.correct ? "font-serif text-2xl font-semibold" : "text-faded"}>
            {last?.correct
              ? t("table.youFoundIt")
              : playing
                ? t("table.tapLettersIfYouLike")
                : t("table.youAreOut")}
          </p>
          <Button
            autoFocus
            look="primary"
            className="min-h-14! text-lg wrap-anywhere"
            busy={!takesTaps}
            onClick={next.onPress}
          >
            {next.label}
          </Button>
        </div>
      ) : (
        <PadControls pad={pad} />
      )}
    </TableTop>
  );
}
