import type { Mode } from "@jotto/engine";
import { MAX_LENGTH, MIN_LENGTH, STANDARD_LENGTH, STANDARD_RULES } from "@jotto/engine/rules";
import { useSearchParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Checkbox, Field, Select } from "@/ui/fields";
import { useHydrated } from "@/ui/use-hydrated";
import { keep, recall } from "../api/device";
import type { WordList } from "./word-list";

const ALL_LENGTHS = Array.from({ length: MAX_LENGTH - MIN_LENGTH + 1 }, (_, index) => MIN_LENGTH + index);

/** With no length, the secret comes from the whole list. The computer must be told one. */
function defaultsFor(list: WordList | undefined, mode: Mode) {
  const guessing = mode === "player-guesses";
  const commonest = list?.lengths.toSorted((a, b) => b.count - a.count)[0]?.length;
  return {
    dictionaryId: list?.id,
    length: list && guessing ? undefined : (commonest ?? STANDARD_LENGTH),
    englishGuesses: guessing ? list?.plainLetters : undefined,
  };
}

/** Which words and rules a new game uses. A list's page links here with `?list=` to choose it. */
export function useWordOptions(lists: WordList[], mode: Mode, place: string = mode) {
  const linkedId = useSearchParams().get("list");
  const linked = lists.find(({ id }) => id === linkedId);
  const { repeats, feedback } = STANDARD_RULES;
  const defaults = { ...defaultsFor(linked, mode), repeats, feedback };
  const [changed, setChanged] = useState<typeof defaults | null>(null);
  // The server cannot know what this device remembers. A list may be gone by now, so only rules are.
  const remembered = useHydrated() && !linked ? recall<Partial<typeof defaults>>(`rules.${place}`) : null;
  const choice = changed ?? { ...defaults, ...remembered };
  function setChoice(next: typeof defaults) {
    setChanged(next);
    if (!next.dictionaryId) keep(`rules.${place}`, next);
  }
  const standard =
    !choice.dictionaryId && choice.length === STANDARD_LENGTH && choice.repeats && choice.feedback === "jots";
  return { lists, mode, choice, setChoice, standard, open: linked !== undefined };
}

export function WordOptions({
  lists,
  mode,
  choice,
  setChoice,
  open,
  standard,
  children,
}: ReturnType<typeof useWordOptions> & { children?: ReactNode }) {
  const listWith = (wanted?: string) => lists.find(({ id }) => id === wanted);
  const list = listWith(choice.dictionaryId);
  const guessingAtList = list && mode === "player-guesses";
  return (
    <details open={open}>
      <summary className="w-fit py-0.5 text-sm font-semibold text-faded hover:text-ink">
        More options
        {!standard &&
          ` (${choice.length ?? "any number of"} letters${choice.repeats ? "" : ", no repeats"}${choice.feedback === "placed" ? ", places told" : ""})`}
      </summary>
      <div className="grid grid-cols-1 gap-3 pt-2">
        {lists.length > 0 && (
          <Select
            label="Words"
            value={list?.id ?? ""}
            onChange={({ target }) => setChoice({ ...choice, ...defaultsFor(listWith(target.value), mode) })}
          >
            <option value="">Built-in English</option>
            {lists.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
        <Select
          label="Word length"
          value={choice.length ?? ""}
          onChange={({ target }) => setChoice({ ...choice, length: Number(target.value) || undefined })}
        >
          {guessingAtList && <option value="">Any length</option>}
          {(list?.lengths.map(({ length }) => length) ?? ALL_LENGTHS).map((length) => (
            <option key={length} value={length}>
              {length} letters
            </option>
          ))}
        </Select>
        {guessingAtList && (
          <Checkbox
            label="Accept any English word as a guess"
            checked={choice.englishGuesses}
            onChange={({ target }) => setChoice({ ...choice, englishGuesses: target.checked })}
          />
        )}
        <Checkbox
          label="No repeated letters"
          checked={!choice.repeats}
          onChange={({ target }) => setChoice({ ...choice, repeats: !target.checked })}
        />
        <Checkbox
          label="Also tell how many letters are in place"
          checked={choice.feedback === "placed"}
          onChange={({ target }) => setChoice({ ...choice, feedback: target.checked ? "placed" : "jots" })}
        />
        {children}
      </div>
    </details>
  );
}

export function SecretField({ length }: { length?: number }) {
  return (
    <Field
      label={`Your secret word, ${length} letters`}
      name="word"
      required
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
    />
  );
}
