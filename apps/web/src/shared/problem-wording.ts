// What each failure takes, and its sentence. A page that imports more than types from here is sent every one.
import { setApart, type Refusal } from "@jotto/engine";
import type { Translator, ValuesOf } from "@jotto/messages";
import type { describeUnreadable } from "@jotto/messages/reader";
import { describeRefusal } from "@jotto/messages/refusals";
import type { Reason } from "./reasons";

/** A word as it was typed and as it is spelt, each in pieces that say where the two differ. */
export type Misspelling = Record<"typed" | "word", { text: string; differs: boolean }[]>;

export type Unreadable = Parameters<typeof describeUnreadable>[1];

/** A failure as data. */
export interface Fault {
  readonly reason: Reason;
  readonly params: object;
}

const sizeOf = (t: Translator, bytes: number) =>
  bytes < 2 ** 20
    ? t.format.number(bytes / 2 ** 10, { style: "unit", unit: "kilobyte" })
    : t.format.number(bytes / 2 ** 20, { style: "unit", unit: "megabyte" });

/** Those whose parameters are not just the ones that their messages take. */
const WORKED_OUT = {
  "bad-input": (t: Translator, { field, fault, most = 0 }: { field: string; fault: string; most?: number }) =>
    t("problem.bad-input", { field, fault, most }),
  "does-not-add-up": (t: Translator, { fault }: { fault: Fault }): string =>
    t("problem.does-not-add-up", { fault: describeProblem(t, fault) }),
  "roster-name": (t: Translator, { name, fault }: { name: string; fault: Fault }): string =>
    t("problem.roster-name", { name, fault: describeProblem(t, fault) }),
  misspelt: (t: Translator, { typed, word }: { typed: string; word: string; misspelling: Misspelling }) =>
    t("problem.misspelt", { typed, word }),
  "no-word-of-length": (t: Translator, { length }: { length: number | null }) =>
    t("problem.no-word-of-length", { length: length ?? 0 }),
  "too-many-hosted": (t: Translator, { most, isGuest }: { most: number; isGuest: boolean }) =>
    t("problem.too-many-hosted", { most, who: isGuest ? "guest" : "account" }),
  "too-many-words": (t: Translator, { bytes }: { bytes: number }) =>
    t("problem.too-many-words", { size: sizeOf(t, bytes) }),
  "too-large": (t: Translator, { bytes }: { bytes: number }) =>
    t("problem.too-large", { size: sizeOf(t, bytes) }),
  "too-many-tries": (t: Translator, { seconds }: { seconds: number }) =>
    t(
      "problem.too-many-tries",
      seconds > 90 ? { unit: "minute", wait: Math.ceil(seconds / 60) } : { unit: "second", wait: seconds },
    ),
};

type WorkedOut = keyof typeof WORKED_OUT;
type Plain = Exclude<Reason, WorkedOut | Refusal["code"] | "unreadable-file">;

type ParamsOf<R extends Plain> = ValuesOf<`problem.${R}`>;

/** A reason, and then its parameters, if it has any. */
export type Failure =
  | { [R in Plain]: undefined extends ParamsOf<R> ? [reason: R] : [reason: R, params: ParamsOf<R>] }[Plain]
  | { [R in WorkedOut]: [reason: R, params: Parameters<(typeof WORKED_OUT)[R]>[1]] }[WorkedOut]
  | [reason: Refusal["code"], params: Refusal]
  | [reason: "unreadable-file", params: Unreadable];

/** A name or a word that runs right to left would carry the sentence around it along. */
const eachSetApart = (params: object) =>
  Object.fromEntries(
    Object.entries<unknown>({ ...params }).map(([key, value]) => [
      key,
      typeof value === "string" ? setApart(value) : value,
    ]),
  );

/** Any but an unreadable file, which only the server meets. */
export function describeProblem(t: Translator, { reason, params }: Fault): string {
  if ("code" in params) return describeRefusal(t, params as Refusal);
  // `Failure` has held the parameters to the reason.
  const values = eachSetApart(params) as never;
  return reason in WORKED_OUT
    ? WORKED_OUT[reason as WorkedOut](t, values)
    : t(`problem.${reason as Plain}`, values);
}
