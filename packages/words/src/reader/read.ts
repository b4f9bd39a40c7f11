import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine/rules";
import { choosePlaces, type Choice, type Measured } from "./choose";
import { readText } from "./forms/any-text";
import { chooseLocale } from "./locale";
import { open } from "./open";
import { pictureOf } from "./picture";
import type { Doubt, Reading, ReadOptions, Report } from "./reading";
import { playableIn, sift } from "./sift";
import { failureOf, requireChoice, UnreadableFile } from "./unreadable";

const MOST_PLACES = 60;

/** An id may come from a key in the file, and a comma parts one from the next. */
const valueOf = ({ place }: Measured) => place.id.replaceAll(",", " ");

function placesAsked({ measured, taken }: Choice, column?: string): Measured[] {
  if (column === undefined) return taken;
  const every = measured.filter(
    ({ place, isWords }) => isWords && (place.above ?? (!place.aside || place.aside === "phrase")),
  );
  const choices = [
    ...measured.map((one) => ({ value: valueOf(one), places: [one] })),
    { value: "all", places: [...taken, ...every] },
  ];
  return column.split(",").flatMap((value) => (value ? requireChoice("column", value, choices).places : []));
}

function doubtOver({ taken, rivals }: Choice, asked: Measured[]): Doubt[] {
  if (rivals.length === 0) return [];
  const choiceOf = (places: Measured[]) => ({
    value: places.map(valueOf).join(),
    labels: places.map(({ place }) => place.label),
    sample: places.flatMap(({ sample }) => sample).slice(0, 5),
  });
  const choices = [taken, ...rivals.slice(0, 10).map((rival) => [rival])].map(choiceOf);
  return [{ option: "column", chosen: choiceOf(asked).value, choices }];
}

function noWords([commonest]: Report["leftOut"], maxLength: number): UnreadableFile {
  const leftOut = commonest && { reason: commonest.reason, text: commonest.examples[0]?.text ?? "" };
  return new UnreadableFile({ code: "no-words", params: { least: MIN_LENGTH, most: maxLength, leftOut } });
}

async function read(bytes: Buffer, options: ReadOptions): Promise<Reading> {
  const { maxLength = MAX_LENGTH, foldAccents = false, take = [], drop = [] } = options;
  const { content, encoding, ...decoded } = await open(bytes, options.encoding);
  const outline = typeof content === "string" ? readText(content) : content;
  const choice = choosePlaces(outline);
  const asked = placesAsked(choice, options.column);
  const taken = new Set(asked.map(({ place }) => place));
  const casing = chooseLocale(
    [...taken].flatMap(({ pieces }) => pieces),
    options.locale,
  );
  const spelling = { locale: casing.locale, foldAccents };
  const { words, clues, ...counts } = sift(outline, { taken, take, drop, spelling, maxLength });
  // One who has dropped everything by hand is shown the file again, to take something.
  if (words.length === 0 && !(options.picture && options.column !== undefined))
    throw noWords(counts.leftOut, maxLength);

  const playable = (text: string) => playableIn(text, spelling, maxLength);
  const places = choice.measured
    .map((one) => ({
      value: valueOf(one),
      label: one.place.label,
      taken: taken.has(one.place),
      sample: one.sample.filter(playable).slice(0, 5),
    }))
    .filter(({ taken, sample }, at) => taken || (sample.length > 0 && at < MOST_PLACES));
  const doubts = [...decoded.doubts, ...doubtOver(choice, asked), ...casing.doubts];
  const report = {
    form: outline.form,
    isDownload: outline.form === "download",
    encoding,
    ...counts,
    places,
    doubts,
  };
  const picture = options.picture && pictureOf(outline, playable);
  return { ok: true, words, spelling, report, ...(options.clues && { clues }), ...(picture && { picture }) };
}

/** Never throws. The work is done on the calling thread, so a server calls it in a worker. */
export const readWordFile = (bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> =>
  read(Buffer.from(bytes), options).catch(failureOf);
