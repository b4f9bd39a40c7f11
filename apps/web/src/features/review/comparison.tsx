import { useQuery } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { Board } from "../board/board";
import type { GameSummary } from "../play/game";
import { describeLeft, ONCE_A_VISIT } from "./wording";

/** The smart computer's own game against the same word. */
export function Comparison({ game, locale }: { game: GameSummary; locale: string }) {
  const options = useTRPC().review.comparison.queryOptions({ gameId: game.id }, ONCE_A_VISIT);
  const { data: turns, error, isPending, refetch } = useQuery(options);
  const title = game.strategy === "smart" ? "Another try at the word" : "The smart computer";
  return (
    <Sheet title={title}>
      {isPending && <p className="text-faded">The computer is playing…</p>}
      <Notice>{messageOf(error)}</Notice>
      {error && <Button onClick={() => void refetch()}>Try again</Button>}
      {turns === null && (
        <p className="text-faded">The computer never learned your word, so there is no game to compare.</p>
      )}
      {turns && <Board label={title} turns={turns} locale={locale} remarks={turns.map(describeLeft)} />}
      {turns && !turns.at(-1)?.correct && <p className="text-faded">It had not found the word yet.</p>}
    </Sheet>
  );
}
