// Which list a class plays, and how.
import { MAX_LENGTH, setApart } from "@jotto/engine/rules";
import { useState } from "react";
import { Choice } from "@/ui/choice";
import { Checkbox, Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { guesses, plural } from "@/ui/plural";
import { GuessesChoice } from "../words/languages";
import { shelvesOf, shortWordsIn, suitsBank, type ReadyList, type WordList } from "../words/word-list";
import type { ClassSettings } from "./class";

const BANK_OPTIONS = [
  { value: "bank", label: "Word bank", note: "Pupils see the list, and type its words" },
  { value: "open", label: "No bank", note: "Pupils are told only the length" },
] as const;

const CLUE_TIMES = ["on-request", 0, 1, 2, 3, 5, 8, "never"] as const;

function describeClueTime(when: NonNullable<ClassSettings["clues"]>): string {
  if (typeof when === "number") return when === 0 ? "From the start" : `After ${guesses(when)}`;
  return when === "never" ? "Never" : "When a pupil asks";
}

/** The lists that a teacher can set. */
export interface Offer {
  readonly own: WordList[];
  readonly ready: ReadyList[];
}

/** Failing that one, the first. */
export function listIn({ own, ready }: Offer, wantedId: string | null): WordList | undefined {
  const lists = [...own, ...ready];
  return lists.find(({ id }) => id === wantedId) ?? lists[0];
}

const settingsFor = (list: WordList, before?: ClassSettings): ClassSettings => ({
  ...before,
  bank: suitsBank(list),
  englishGuesses: list.plainLetters,
  language: list.language ?? before?.language,
});

/** `before` is how the class has played until now. What does not depend on the list carries over. */
export function useListSettings(
  offer: Offer,
  first: WordList,
  before?: ClassSettings & { listId: string | null },
) {
  const wasReady = offer.ready.some(({ id }) => id === before?.listId);
  const [{ list, settings }, setChoice] = useState({
    list: first,
    settings:
      before?.listId === first.id
        ? before
        : settingsFor(first, wasReady ? { ...before, language: undefined } : before),
  });
  return {
    ...{ offer, list, settings },
    choice: { ...settings, listId: list.id },
    change: (changes: ClassSettings) => setChoice({ list, settings: { ...settings, ...changes } }),
    pick: (id: string) => {
      const picked = listIn(offer, id) ?? list;
      // A ready list brought its language, and takes it away again.
      const carried = list.language ? { ...settings, language: undefined } : settings;
      setChoice({ list: picked, settings: before?.listId === id ? before : settingsFor(picked, carried) });
    },
  };
}

export function ListSettings({ offer, list, settings, change, pick }: ReturnType<typeof useListSettings>) {
  const shelves = [{ title: "My lists", lists: offer.own }, ...shelvesOf(offer.ready)];
  const long = list.wordCount - shortWordsIn(list);
  return (
    <>
      <Select label="Word list" value={list.id} onChange={({ target }) => pick(target.value)}>
        {shelves.map(
          ({ title, lists }) =>
            lists.length > 0 && (
              <optgroup key={title} label={title}>
                {lists.map(({ id, name, wordCount }) => (
                  <option key={id} value={id}>
                    {setApart(name)} ({plural(wordCount, "word")})
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </Select>
      {(settings.bank ? long < list.wordCount : list.fitsBank) && (
        <Choice
          legend="How it is played"
          options={suitsBank(list) ? BANK_OPTIONS : BANK_OPTIONS.toReversed()}
          value={settings.bank ? "bank" : "open"}
          onChange={(value) => change({ bank: value === "bank" })}
        />
      )}
      {settings.bank ? (
        <Checkbox
          label="Hide the bank while a pupil types"
          hint="They must then spell from memory."
          checked={settings.hideBank ?? false}
          onChange={({ target }) => change({ hideBank: target.checked })}
        />
      ) : (
        <>
          <Notice role="status">
            {long > 0 &&
              `Without the bank, ${plural(long, "word")} of over ${MAX_LENGTH} letters will not be played.`}
          </Notice>
          <GuessesChoice value={{ englishGuesses: list.plainLetters, ...settings }} onChange={change} />
        </>
      )}
      {list.clueCount > 0 && (
        <Select
          label="Show a word’s clue"
          value={settings.clues ?? "on-request"}
          onChange={({ target }) => change({ clues: CLUE_TIMES.find((when) => `${when}` === target.value) })}
        >
          {CLUE_TIMES.map((when) => (
            <option key={when} value={when}>
              {describeClueTime(when)}
            </option>
          ))}
        </Select>
      )}
    </>
  );
}
