import { setApart } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { LocalTime } from "@/ui/local-time";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { useLive } from "@/client/use-live";
import { Board } from "../board/board";
import type { Grid, Pupil } from "./class";
import { OtherPupil } from "./pupils";

interface Props {
  grid: Grid;
  pupil: Pupil;
  word: string;
  onClose: () => void;
}

function describeSlips(t: Translator, misspellings: { typed: string; word: string }[]): string {
  const slips = misspellings.map(({ typed, word }) =>
    t("grid.typedFor", { typed: setApart(typed), word: setApart(word) }),
  );
  return t("grid.misspeltAs", { slips: slips.join(", ") });
}

/** A pupil's games at one word, as they are played. */
export function CellDialog({ grid, pupil, word, onClose }: Props) {
  const t = useTranslator();
  const trpc = useTRPC();
  const classId = grid.id;
  const options = trpc.class.cell.queryOptions({ classId, weekId: grid.week.id, pupilId: pupil.id, word });
  const { data: games, error } = useQuery(options);
  useLive([options.queryKey]);
  const move = useMutation(trpc.class.moveGame.mutationOptions());
  return (
    <Dialog
      open
      onClose={onClose}
      title={t("grid.pupilAtWord", { name: setApart(pupil.name), word: setApart(word) })}
    >
      <Notice>{messageOf(t, error ?? move.error)}</Notice>
      {!games && !error && <p className="text-faded">{t("grid.fetchingTheGame")}</p>}
      {games?.map(({ id, status, turns, startedAt, spelling, askedForClue, misspellings }) => (
        <div key={id} className="grid grid-cols-1 gap-2">
          <p className="text-sm">
            <strong>{t(`game.status.${status}`)}</strong> · <LocalTime iso={startedAt} />
            {askedForClue && ` · ${t("grid.askedForTheClue")}`}
          </p>
          {turns.length > 0 ? (
            <Board label={t("grid.guesses")} secret={word} {...{ turns, spelling }} />
          ) : (
            <p className="text-faded">{t("grid.noGuesses")}</p>
          )}
          {misspellings.length > 0 && (
            <p className="text-sm wrap-anywhere">{describeSlips(t, misspellings)}</p>
          )}
          {grid.pupils.length > 1 && (
            <Form
              className="flex items-end gap-2"
              onSubmit={(field) =>
                move.mutate({ classId, gameId: id, pupilId: field("pupil") }, { onSuccess: onClose })
              }
            >
              <OtherPupil label={t("grid.moveThisGameTo")} name="pupil" grid={grid} besides={pupil} />
              <Button type="submit" busy={move.isPending}>
                {t("grid.move")}
              </Button>
            </Form>
          )}
        </div>
      ))}
    </Dialog>
  );
}
