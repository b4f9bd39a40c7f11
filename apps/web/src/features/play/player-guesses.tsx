import { Lightbulb } from "lucide-react";
import { lazy, Suspense } from "react";
import { ConfirmDialog } from "@/ui/confirm";
import { useTranslator } from "@/ui/translator";
import { describeTurn } from "../board/board";
import { PadControls, PadRows } from "../board/pad";
import { Tool } from "../board/pad-tools";
import { usePad } from "../board/use-pad";
import type { Game } from "./game";
import { GameTable } from "./game-table";
import { KINDS } from "./kinds";
import { useCoach } from "./use-coach";
import { useNeedsEnglishLabel } from "./use-needs-english-label";

const Coach = lazy(() => import("./coach"));
const ListHelp = lazy(() => import("./list-help"));

export function PlayerGuesses({ game }: { game: Game }) {
  const t = useTranslator();
  const playing = game.status === "playing";
  const pad = usePad(game);
  const coach = useCoach(game, pad);
  const { opening, costOfHelp } = KINDS[game.kind];
  const firstPrompt = useNeedsEnglishLabel(game) ? t("ranked.alwaysInEnglish") : opening?.(t);
  const last = game.turns.at(-1);
  const untouched = !last && !pad.pencil && Object.keys(game.marks).length === 0 && !pad.notes.last;
  return (
    <GameTable
      game={game}
      board={<PadRows {...{ pad, playing }} secret={game.secret} litRows={coach.steps[0]?.rows} />}
      tools={
        coach.allowed && (
          <Tool label={t("coach.coach")} icon={Lightbulb} pressed={coach.open} onClick={coach.toggle} />
        )
      }
      help="pad"
      announcement={
        last
          ? `${describeTurn(t, last, game.spelling)}, ${t("game.guessesLeft", { count: game.guessesLeft ?? 0 })}`
          : ""
      }
    >
      <Suspense>{(game.bank ?? game.wordClue ?? game.stars) && <ListHelp {...{ game, pad }} />}</Suspense>
      <PadControls pad={pad} prompt={untouched ? firstPrompt : undefined}>
        {coach.open && (
          <Suspense>
            <Coach key={game.turns.length} {...{ game, pad, coach }} />
          </Suspense>
        )}
      </PadControls>
      {costOfHelp && (
        <ConfirmDialog
          title={t("coach.askTheCoach")}
          description={costOfHelp(t)}
          action={t("coach.ask")}
          {...coach.question}
        />
      )}
    </GameTable>
  );
}
