import { useMutation } from "@tanstack/react-query";
import { CircleHelp } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { RulesInBrief } from "../board/rules-in-brief";
import { TableTop } from "../board/table-top";
import { Ending } from "./ending";
import { useMoveOptions, type Game } from "./game";
import { KINDS } from "./kinds";
import { describeSetup, describeStanding, titleOf } from "./vocabulary";

interface Props {
  game: Game;
  board: ReactNode;
  /** What a screen reader hears after each move. */
  announcement: string;
  /** More buttons for the heading. */
  tools?: ReactNode;
  /** The controls, while the game is in play. */
  children: ReactNode;
}

/** What both modes share: the heading, help, giving up, and the ending. */
export function GameTable({ game, board, announcement, tools, children }: Props) {
  const [helpOpen, setHelpOpen] = useState(false);
  const [openedAt] = useState(game.revision);
  const resign = useMutation(useTRPC().game.resign.mutationOptions(useMoveOptions(game.id)));
  const playing = game.status === "playing";

  const actions = (
    <>
      {tools}
      <Button look="quiet" small aria-label="How to play" onClick={() => setHelpOpen(true)}>
        <CircleHelp size={20} />
      </Button>
      {playing && (
        <ConfirmButton
          look="quiet"
          small
          className="shrink-0"
          title="Give up this game?"
          description={
            game.mode === "player-guesses"
              ? `You will see the word. ${KINDS[game.kind].costOfGivingUp ?? ""}`
              : "The computer will stop guessing."
          }
          action="Give up"
          onConfirm={() => resign.mutate({ gameId: game.id })}
        >
          Give up
        </ConfirmButton>
      )}
    </>
  );

  return (
    <TableTop
      title={titleOf(game)}
      standing={describeStanding(game)}
      subtitle={describeSetup(game)}
      turns={game.turns.length}
      {...{ actions, board }}
    >
      <p role="status" className="sr-only">
        {announcement}
      </p>
      <Notice>{messageOf(resign.error)}</Notice>
      {playing ? children : <Ending key={game.revision} game={game} justNow={game.revision !== openedAt} />}
      <Dialog open={helpOpen} onClose={() => setHelpOpen(false)} title="How to play">
        <RulesInBrief />
      </Dialog>
    </TableTop>
  );
}
