// Which list a class plays, and how.
import { MAX_LENGTH } from "@jotto/engine/rules";
import { useState } from "react";
import { Choice } from "@/ui/choice";
import { Checkbox, Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { guesses, plural } from "@/ui/plural";
import { GuessesChoice } from "../words/languages";
import { shortWordsIn, suitsBank, type WordList } from "../words/word-list";
import type { Way } from "./class";

const WAYS = [
  { value: "bank", label: "Word bank", note: "Pupils see the list, and type its words" },
  { value: "open", label: "No bank", note: "Pupils are told only the length" },
] as const;

const CLUE_TIMES = ["on-request", 0, 1, 2, 3, 5, 8, "never"] as const;

function describeClueTime(when: NonNullable<Way["clues"]>): string {
  if (typeof when === "number") return when === 0 ? "From the start" : `After ${guesses(when)}`;
  return when === "never" ? "Never" : "When a pupil asks";
}

const wayFor = (list: WordList, before?: Way): Way => ({
  ...before,
  bank: suitsBank(list),
  englishGuesses: list.plainLetters,
});

/** `before` is how the class has played until now. What does not depend on the list carries over. */
export function useListAndWay(lists: WordList[], first: WordList, before?: Way & { listId: string | null }) {
  const [{ list, way }, setChoice] = useState({
    list: first,
    way: before?.listId === first.id ? before : wayFor(first, before),
  });
  return {
    ...{ lists, list, way },
    choice: { ...way, listId: list.id },
    change: (changes: Way) => setChoice({ list, way: { ...way, ...changes } }),
    pick: (id: string) => {
      const picked = lists.find((other) => other.id === id) ?? list;
      setChoice({ list: picked, way: before?.listId === id ? before : wayFor(picked, way) });
    },
  };
}

export function ListAndWay({ lists, list, way, change, pick }: ReturnType<typeof useListAndWay>) {
  const long = list.wordCount - shortWordsIn(list);
  return (
    <>
      <Select label="Word list" value={list.id} onChange={({ target }) => pick(target.value)}>
        {lists.map(({ id, name, wordCount }) => (
          <option key={id} value={id}>
            {name} ({plural(wordCount, "word")})
          </option>
        ))}
      </Select>
      {(list.fitsBank || way.bank) && (
        <Choice
          legend="How it is played"
          options={suitsBank(list) ? WAYS : WAYS.toReversed()}
          value={way.bank ? "bank" : "open"}
          onChange={(value) => change({ bank: value === "bank" })}
        />
      )}
      {way.bank ? (
        <Checkbox
          label="Hide the bank while a pupil types"
          hint="They must then spell from memory."
          checked={way.hideBank ?? false}
          onChange={({ target }) => change({ hideBank: target.checked })}
        />
      ) : (
        <>
          <Notice role="status">
            {long > 0 &&
              `Without the bank, ${plural(long, "word")} of over ${MAX_LENGTH} letters will not be played.`}
          </Notice>
          <GuessesChoice value={{ englishGuesses: list.plainLetters, ...way }} onChange={change} />
        </>
      )}
      {list.clueCount > 0 && (
        <Select
          label="Show a word’s clue"
          value={way.clues ?? "on-request"}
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
