import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Notice } from "@/ui/notice";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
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
  tools?: ReactNode;
  help?: ReactNode;
  /** The controls, while the game is in play. */
  children: ReactNode;
}

/** What both modes share: the heading, giving up, and the ending. */
export function GameTable({ game, announcement, children, ...parts }: Props) {
  const [openedAt] = useState(game.revision);
  const resign = useMutation(useTRPC().game.resign.mutationOptions(useMoveOptions(game.id)));
  const playing = game.status === "playing";
  const cost =
    game.mode === "player-guesses"
      ? `You will see the word. ${KINDS[game.kind].costOfGivingUp ?? ""}`
      : "The computer will stop guessing.";

  return (
    <TableTop
      title={titleOf(game)}
      standing={describeStanding(game)}
      subtitle={describeSetup(game)}
      turns={game.clues.length + game.turns.length}
      givingUp={playing && { cost, onConfirm: () => resign.mutate({ gameId: game.id }) }}
      {...parts}
    >
      <p role="status" className="sr-only">
        {announcement}
      </p>
      <Notice>{messageOf(resign.error)}</Notice>
      {playing ? children : <Ending key={game.revision} game={game} justNow={game.revision !== openedAt} />}
    </TableTop>
  );
}
