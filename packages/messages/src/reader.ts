// The word-file reader's codes, in words.
import type { Doubt, Label, Report, Unreadable } from "@jotto/words/reader";
import type { Translator } from "./index";

export type { Unreadable };

export function describeLabel(t: Translator, label: Label): string {
  if (typeof label === "string") return label;
  switch (label.code) {
    case "headings":
      return t("reader.headingsOfLevel", label);
    case "field":
      return t("reader.linesOfField", label);
    case "column":
      return t("reader.column", label);
    case "table":
      return t("reader.table", label);
    case "column-of-part":
      return t("reader.columnOfPart", {
        part: describeLabel(t, label.part),
        column: describeLabel(t, label.column),
      });
    case "hidden-sheet":
      return t("reader.theSheet", label);
    case "hidden-row":
      return t("reader.rowOfSheet", label);
    case "hidden-column":
      return t("reader.columnOfSheet", label);
    default:
      return t(`reader.label.${label.code}`);
  }
}

/** Why a file cannot be read, and what to do about it. */
export function describeUnreadable(t: Translator, { code, params }: Unreadable): string {
  switch (code) {
    case "too-large": {
      const { megabytes, isUnpacked } = params;
      return isUnpacked ? t("reader.unpacksToOver", { megabytes }) : t("reader.fileIsOver", { megabytes });
    }
    case "too-many-entries":
      return t("reader.tooManyEntries", params);
    case "bad-option":
      return t("reader.unknownOption", { ...params, choices: params.choices.join(", ") });
    case "no-words": {
      const { leftOut, ...lengths } = params;
      if (!leftOut) return t("reader.noWordFound", lengths);
      const example = { text: describeLabel(t, leftOut.text), reason: t(`reader.reason.${leftOut.reason}`) };
      return t("reader.noWordFoundButLeftOut", { ...lengths, ...example });
    }
    case "archive":
    case "empty":
    case "bad-json":
    case "no-name-column":
      return t(`reader.toMend.${code}`);
    default:
      return `${t(`reader.toSaveAnew.${code}`)} ${t("reader.saveAsText")}`;
  }
}

const describeDoubt = (t: Translator, { option, chosen, choices }: Doubt) => ({
  option,
  question: t(`reader.question.${option}`),
  chosen,
  choices: choices.map(({ value, labels, sample }) => ({
    value,
    label: labels.map((label) => describeLabel(t, label)).join(", "),
    sample,
  })),
});

/** The values that a program sends back, such as a place's, are the same in every language. */
export const describeReport = (t: Translator, report: Report) => ({
  ...report,
  form: t(`reader.form.${report.form}`),
  leftOut: report.leftOut.map(({ reason, count, examples }) => ({
    reason: t(`reader.reason.${reason}`),
    count,
    examples: examples.map(({ line, text }) => ({ line, text: describeLabel(t, text) })),
  })),
  places: report.places.map((place) => ({ ...place, label: describeLabel(t, place.label) })),
  doubts: report.doubts.map((doubt) => describeDoubt(t, doubt)),
});

export type WordedReport = ReturnType<typeof describeReport>;
