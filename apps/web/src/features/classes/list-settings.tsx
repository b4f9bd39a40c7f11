// Which list a class plays, and how.
import { MAX_LENGTH, setApart } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { useState } from "react";
import { Choice } from "@/ui/choice";
import { Checkbox, Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { GuessesChoice } from "../words/languages";
import { groupReadyLists, shortWordsIn, suitsBank, type ReadyList, type WordList } from "../words/word-list";
import type { ClassSettings } from "./class";

const CLUE_TIMES = ["on-request", 0, 1, 2, 3, 5, 8, "never"] as const;

function describeClueTime(t: Translator, when: NonNullable<ClassSettings["clues"]>): string {
  if (typeof when === "number")
    return when === 0 ? t("class.fromTheStart") : t("class.afterGuesses", { count: when });
  return when === "never" ? t("class.never") : t("class.whenAPupilAsks");
}

/** The lists that a teacher can set. */
export interface Offer {
  readonly own: WordList[];
  readonly ready: ReadyList[];
}

/** The list with this id, or else the first. */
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
    offer,
    list,
    settings,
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
  const t = useTranslator();
  const shelves = [{ title: t("class.myLists"), lists: offer.own }, ...groupReadyLists(t, offer.ready)];
  const ways = [
    { value: "bank", label: t("class.wordBank"), note: t("class.pupilsSeeTheList") },
    { value: "open", label: t("class.noBank"), note: t("class.toldOnlyTheLength") },
  ];
  const long = list.wordCount - shortWordsIn(list);
  return (
    <>
      <Select label={t("class.wordList")} value={list.id} onChange={({ target }) => pick(target.value)}>
        {shelves.map(
          ({ title, lists }) =>
            lists.length > 0 && (
              <optgroup key={title} label={title}>
                {lists.map(({ id, name, wordCount }) => (
                  <option key={id} value={id}>
                    {setApart(name)} ({t("count.words", { count: wordCount })})
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </Select>
      {(settings.bank ? long < list.wordCount : list.fitsBank) && (
        <Choice
          legend={t("class.howItIsPlayed")}
          options={suitsBank(list) ? ways : ways.toReversed()}
          value={settings.bank ? "bank" : "open"}
          onChange={(value) => change({ bank: value === "bank" })}
        />
      )}
      {settings.bank ? (
        <Checkbox
          label={t("class.hideTheBank")}
          hint={t("class.spellFromMemory")}
          checked={settings.hideBank ?? false}
          onChange={({ target }) => change({ hideBank: target.checked })}
        />
      ) : (
        <>
          <Notice role="status">
            {long > 0 && t("class.longWordsNotPlayed", { count: long, most: MAX_LENGTH })}
          </Notice>
          <GuessesChoice value={{ englishGuesses: list.plainLetters, ...settings }} onChange={change} />
        </>
      )}
      {list.clueCount > 0 && (
        <Select
          label={t("class.showAWordsClue")}
          value={settings.clues ?? "on-request"}
          onChange={({ target }) => change({ clues: CLUE_TIMES.find((when) => `${when}` === target.value) })}
        >
          {CLUE_TIMES.map((when) => (
            <option key={when} value={when}>
              {describeClueTime(t, when)}
            </option>
          ))}
        </Select>
      )}
    </>
  );
}
