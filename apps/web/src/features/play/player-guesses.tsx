import { Lightbulb } from "lucide-react";
import { lazy, Suspense } from "react";
import { ConfirmDialog } from "@/ui/confirm";
import { guesses } from "@/ui/plural";
import { describeTurn } from "../board/board";
import { PadControls, PadRows } from "../board/pad";
import { Tool } from "../board/pad-tools";
import { usePad } from "../board/use-pad";
import type { Game } from "./game";
import { GameTable } from "./game-table";
import { KINDS } from "./kinds";
import { useCoach } from "./use-coach";

const Coach = lazy(() => import("./coach"));
const ListHelp = lazy(() => import("./list-help"));

export function PlayerGuesses({ game }: { game: Game }) {
  const playing = game.status === "playing";
  const pad = usePad(game);
  const coach = useCoach(game, pad);
  const { opening, costOfHelp } = KINDS[game.kind];
  const last = game.turns.at(-1);
  const untouched = !last && !pad.pencil && Object.keys(game.marks).length === 0 && !pad.notes.last;
  return (
    <GameTable
      game={game}
      board={<PadRows {...{ pad, playing }} secret={game.secret} litRows={coach.steps[0]?.rows} />}
      tools={
        coach.allowed && <Tool label="Coach" icon={Lightbulb} pressed={coach.open} onClick={coach.toggle} />
      }
      help="pad"
      announcement={
        last ? `${describeTurn(last, game.spelling)}, ${guesses(game.guessesLeft ?? 0)} left` : ""
      }
    >
      <Suspense>{(game.bank ?? game.wordClue ?? game.stars) && <ListHelp {...{ game, pad }} />}</Suspense>
      <PadControls pad={pad} prompt={untouched ? opening : undefined}>
        {coach.open && (
          <Suspense>
            <Coach key={game.turns.length} {...{ game, pad, coach }} />
          </Suspense>
        )}
      </PadControls>
      {costOfHelp && (
        <ConfirmDialog title="Ask the coach?" description={costOfHelp} action="Ask" {...coach.question} />
      )}
    </GameTable>
  );
}
