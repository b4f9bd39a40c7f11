// A file as its author knows it, with the words that are taken lit.
import { setApart } from "@jotto/engine/rules";
import clsx from "clsx";
import { useId, type KeyboardEvent } from "react";
import { Checkbox } from "@/ui/fields";
import { useTranslator } from "@/ui/translator";
import type { Preview } from "../words/use-upload";
import { cellsOf, type Cell, type Part, type Selection } from "./selection";

interface Props {
  preview: Preview;
  selection: Selection;
  onPlaces: (places: string[], taken: boolean) => void;
  onWords: (words: string[], taken: boolean) => void;
}

const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Hundreds of words are one stop for Tab, and the arrows go from one to the next. */
function moveAmongWords(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  const words = [...event.currentTarget.querySelectorAll("button")];
  const next = words[words.findIndex((word) => word === event.target) + step];
  if (next) event.preventDefault();
  next?.focus();
}

function CellText({ cell, selection, onWords }: Props & { cell: Cell }) {
  if (cell.words.length === 0)
    return <bdi className="inline-block px-1.5 py-1 text-faded wrap-anywhere">{cell.text}</bdi>;
  const isLit = selection.isLit(cell);
  return (
    <button
      type="button"
      tabIndex={-1}
      dir="auto"
      aria-pressed={isLit}
      className={clsx(
        "min-h-7 min-w-7 rounded-sm border px-1.5 text-start wrap-anywhere",
        isLit ? "border-in bg-in font-semibold text-sheet" : "border-dashed border-edge hover:bg-wash",
      )}
      onClick={() => onWords(cell.words, !isLit)}
    >
      {cell.text}
    </button>
  );
}

function TablePicture({ part, ...props }: Props & { part: Part }) {
  const t = useTranslator();
  const { preview, selection, onPlaces } = props;
  return (
    <table className="min-w-full border-separate border-spacing-0 [&_td]:border-r [&_td]:border-b [&_td]:p-1">
      <thead className="sticky top-0 bg-wash">
        <tr>
          {part.columns?.map((value, at) => {
            const place = preview.places.find((one) => one.value === value);
            return (
              <td key={at}>
                {place && (
                  <label className="flex cursor-pointer items-center gap-1.5 px-0.5 py-1 font-semibold">
                    <input
                      type="checkbox"
                      className="size-6"
                      aria-label={t("upload.takePlace", { place: place.label })}
                      checked={selection.taken.has(place.value)}
                      onChange={({ target }) => onPlaces([place.value], target.checked)}
                    />
                    {t("upload.take")}
                  </label>
                )}
              </td>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {part.rows.map(({ cells }, row) => (
          <tr key={row} className="align-top">
            {part.columns?.map((_, at) => (
              <td key={at}>
                <div className="w-max max-w-52">{cells[at] && <CellText {...props} cell={cells[at]} />}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function LinesPicture({ part, ...props }: Props & { part: Part }) {
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-2 gap-y-1 p-2">
      {part.rows.map(({ line, cells }, row) => (
        <div key={row} className="contents">
          <span aria-hidden className="text-right text-xs text-faded tabular-nums">
            {line}
          </span>
          <div className="flex flex-wrap gap-1">
            {cells.map((cell, at) => cell.text && <CellText key={at} {...props} cell={cell} />)}
          </div>
        </div>
      ))}
    </div>
  );
}

/** One tap drops all of a sheet, or takes the place in it that has the most words. */
function SheetChoice({ part, preview, selection, onPlaces }: Props & { part: Part }) {
  const withWords = cellsOf(part).filter(({ words }) => words.length > 0);
  const countIn = (value: string) => withWords.filter(({ place }) => place === value).length;
  const places = preview.places
    .map(({ value }) => value)
    .filter((value) => countIn(value) > 0)
    .sort((a, b) => countIn(b) - countIn(a));
  return (
    <Checkbox
      label={part.name}
      disabled={places.length === 0}
      checked={places.some((value) => selection.taken.has(value))}
      onChange={({ target }) => onPlaces(target.checked ? places.slice(0, 1) : places, target.checked)}
    />
  );
}

/** Kinds of line, keys, and whatever else is not a column that is shown. */
function OtherPlaces({ preview: { places, picture }, selection, onPlaces }: Props) {
  const t = useTranslator();
  const others = places.filter(
    ({ value, sample }) => sample.length > 0 && !picture.some(({ columns }) => columns?.includes(value)),
  );
  if (others.length === 0 || (places.length === 1 && selection.taken.size === 1)) return null;
  return (
    <fieldset className="grid grid-cols-1 gap-2 wrap-anywhere sm:grid-cols-2">
      <legend className="mb-1 text-sm font-semibold">{t("upload.takeTheWordsIn")}</legend>
      {others.map(({ value, label, sample }) => (
        <Checkbox
          key={value}
          label={label}
          hint={sample.slice(0, 3).map(setApart).join(", ")}
          checked={selection.taken.has(value)}
          onChange={({ target }) => onPlaces([value], target.checked)}
        />
      ))}
    </fieldset>
  );
}

export function FilePicture(props: Props) {
  const t = useTranslator();
  const { picture } = props.preview;
  const hintId = useId();
  return (
    <>
      <p id={hintId} className="text-sm text-faded">
        {t("upload.litWordsAreTaken")}
        <span className="sr-only"> {t("upload.arrowKeysGoFromWordToWord")}</span>
      </p>
      {picture.map((part, at) => (
        <div key={at} className="grid grid-cols-1 gap-1.5">
          {picture.length > 1 && part.columns && <SheetChoice {...props} part={part} />}
          <div
            role="group"
            aria-label={part.name || t("upload.yourFile")}
            aria-describedby={hintId}
            tabIndex={0}
            translate="no"
            className="relative max-h-[55dvh] scroll-pt-12 overflow-auto rounded-md border border-edge bg-sheet text-sm"
            onKeyDown={moveAmongWords}
          >
            {part.columns ? <TablePicture {...props} part={part} /> : <LinesPicture {...props} part={part} />}
          </div>
          {part.isCut && <p className="text-sm text-faded">{t("upload.onlyPartOfIt")}</p>}
        </div>
      ))}
      <OtherPlaces {...props} />
    </>
  );
}
