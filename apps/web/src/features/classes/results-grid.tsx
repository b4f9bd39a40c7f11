// Pupils by words. A name opens that pupil, and a cell that game.
import type { Translator } from "@jotto/messages";
import { useState } from "react";
import { Button } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { CellDialog } from "./cell-dialog";
import type { Grid, Pupil } from "./class";
import { PupilDialog } from "./pupils";

type Cell = NonNullable<Pupil["cells"][number]>;

/** A longer list begins with a screenful. */
const COLUMNS = { most: 60, first: 20 };

const RESULTS = {
  solved: { sign: "3", look: "bg-in text-sheet" },
  missed: { sign: "✕", look: "border border-wrong text-wrong" },
  playing: { sign: "…", look: "border border-dashed border-action bg-highlight" },
  unfinished: { sign: "–", look: "border border-edge text-faded" },
};

function shownAs(t: Translator, cell: Cell, stars?: number | null) {
  if (typeof cell !== "number") return { ...RESULTS[cell], name: t(`grid.result.${cell}`) };
  const name = t("grid.solvedIn", { count: cell, stars: stars ?? 0 });
  return { ...RESULTS.solved, sign: cell, name };
}

function Key({ results }: { results: (keyof typeof RESULTS)[] }) {
  const t = useTranslator();
  return (
    <ul aria-label={t("grid.key")} className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-faded">
      {results.map((result) => (
        <li key={result} className="flex items-center gap-1.5">
          <span
            className={`grid size-5 place-items-center rounded-sm text-xs font-semibold text-ink ${RESULTS[result].look}`}
          >
            {RESULTS[result].sign}
          </span>{" "}
          {t(`grid.result.${result}`)}
        </li>
      ))}
    </ul>
  );
}

interface RowProps {
  pupil: Pupil;
  words: string[];
  hasStars: boolean;
  onOpen: (word?: string) => void;
}

function Row({ pupil, words, hasStars, onOpen }: RowProps) {
  const t = useTranslator();
  return (
    <tr>
      <th scope="row" className="sticky left-0 bg-paper text-left">
        <button
          type="button"
          className="link block min-h-9 max-w-28 truncate pr-2 sm:max-w-48"
          onClick={() => onOpen()}
        >
          {pupil.name}
        </button>
        {pupil.lockedOut && <span className="block pb-1 text-xs font-normal">{t("grid.lockedOut")}</span>}
      </th>
      {words.map((word, column) => {
        const cell = pupil.cells[column];
        const stars = pupil.stars[column];
        const shown = cell && shownAs(t, cell, stars);
        return (
          <td key={word}>
            {shown && (
              <button
                type="button"
                aria-label={t("grid.pupilWordResult", { name: pupil.name, word, result: shown.name })}
                data-stars={stars ?? undefined}
                className={shown.look}
                onClick={() => onOpen(word)}
              >
                {shown.sign}
              </button>
            )}
          </td>
        );
      })}
      {hasStars && (
        <td className="text-center font-semibold">
          {pupil.stars.reduce((sum: number, some) => sum + (some ?? 0), 0)}
        </td>
      )}
    </tr>
  );
}

export function ResultsGrid({ grid }: { grid: Grid }) {
  const t = useTranslator();
  const [opened, setOpened] = useState<{ pupilId: string; word?: string } | null>(null);
  const [all, setAll] = useState(false);
  const words = all || grid.words.length <= COLUMNS.most ? grid.words : grid.words.slice(0, COLUMNS.first);
  const pupil = grid.pupils.find(({ id }) => id === opened?.pupilId);
  const here = grid.pupils.find(({ playsHere }) => playsHere);
  const isLive = grid.open && grid.week.id === grid.weeks[0]?.id;
  const onClose = () => setOpened(null);
  if (grid.pupils.length === 0) return <p className="text-faded">{t("grid.noPupilsYet")}</p>;
  return (
    <>
      <div
        role="region"
        aria-label={t("grid.pupilsByWords")}
        tabIndex={0}
        className="relative max-h-[80dvh] overflow-auto"
      >
        <table className="border-separate border-spacing-0 [&_tbody_:is(th,td)]:border-t [&_td]:border-l [&_td]:p-0.5 [&_td>*]:block [&_td>*]:size-8 [&_td>*]:rounded-sm [&_td>*]:font-semibold">
          <thead className="sticky top-0 z-10 bg-paper">
            <tr className="align-bottom text-sm *:font-medium">
              <th scope="col" className="sticky left-0 z-10 bg-paper pb-1 text-left text-faded">
                {t("grid.pupil")}
              </th>
              {words.map((word) => (
                <th key={word} scope="col" className="min-w-9.25 pb-1.5">
                  <span className="inline-block rotate-180 [writing-mode:vertical-rl]">{word}</span>
                </th>
              ))}
              {grid.hasStars && (
                <th scope="col" className="px-1.5 pb-1 text-faded">
                  {t("grid.stars")}
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {grid.pupils.map((pupil) => (
              <Row
                key={pupil.id}
                {...{ pupil, words }}
                hasStars={grid.hasStars}
                onOpen={(word) => setOpened({ pupilId: pupil.id, word })}
              />
            ))}
          </tbody>
        </table>
      </div>
      {words.length < grid.words.length && (
        <Button className="self-start" onClick={() => setAll(true)}>
          {t("grid.showAllWords", { count: grid.words.length })}
        </Button>
      )}
      <Key results={["solved", "missed", isLive ? "playing" : "unfinished"]} />
      {here && (
        <p className="text-sm text-faded">
          {t.rich("grid.openGameIsHere", { name: here.name, bdi: (text) => <bdi>{text}</bdi> })}
        </p>
      )}
      {pupil &&
        (opened?.word ? (
          <CellDialog {...{ grid, pupil, onClose }} word={opened.word} />
        ) : (
          <PupilDialog {...{ grid, pupil, onClose }} />
        ))}
    </>
  );
}
