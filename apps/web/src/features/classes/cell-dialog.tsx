import { setApart } from "@jotto/engine/rules";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { LocalTime } from "@/ui/local-time";
import { Notice } from "@/ui/notice";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { useLive } from "@/client/use-live";
import { Board } from "../board/board";
import { STATUS_NAMES } from "../play/vocabulary";
import type { Grid, Pupil } from "./class";
import { OtherPupil } from "./pupils";

interface Props {
  grid: Grid;
  pupil: Pupil;
  word: string;
  onClose: () => void;
}

/** A pupil's games at one word, as they are played. */
export function CellDialog({ grid, pupil, word, onClose }: Props) {
  const trpc = useTRPC();
  const classId = grid.id;
  const options = trpc.class.cell.queryOptions({ classId, weekId: grid.week.id, pupilId: pupil.id, word });
  const { data: games, error } = useQuery(options);
  useLive([options.queryKey]);
  const move = useMutation(trpc.class.moveGame.mutationOptions());
  return (
    <Dialog open onClose={onClose} title={`${setApart(pupil.name)}: ${setApart(word)}`}>
      <Notice>{messageOf(error ?? move.error)}</Notice>
      {!games && !error && <p className="text-faded">Fetching the game…</p>}
      {games?.map(({ id, status, turns, startedAt, spelling, askedForClue, misspellings }) => (
        <div key={id} className="grid grid-cols-1 gap-2">
          <p className="text-sm">
            <strong>{STATUS_NAMES[status]}</strong> · <LocalTime iso={startedAt} />
            {askedForClue && " · asked for the clue"}
          </p>
          {turns.length > 0 ? (
            <Board label="Guesses" secret={word} {...{ turns, spelling }} />
          ) : (
            <p className="text-faded">No guesses.</p>
          )}
          {misspellings.length > 0 && (
            <p className="text-sm wrap-anywhere">
              Misspelt:{" "}
              {misspellings.map((slip) => `“${setApart(slip.typed)}” for ${setApart(slip.word)}`).join(", ")}.
            </p>
          )}
          {grid.pupils.length > 1 && (
            <Form
              className="flex items-end gap-2"
              onSubmit={(field) =>
                move.mutate({ classId, gameId: id, pupilId: field("pupil") }, { onSuccess: onClose })
              }
            >
              <OtherPupil label="Move this game to" name="pupil" grid={grid} besides={pupil} />
              <Button type="submit" busy={move.isPending}>
                Move
              </Button>
            </Form>
          )}
        </div>
      ))}
    </Dialog>
  );
}
