import type { Mode } from "@jotto/engine";
import { MAX_LENGTH, MIN_LENGTH, setApart, STANDARD_LENGTH, STANDARD_RULES } from "@jotto/engine/rules";
import { languageOf, type Language } from "@jotto/words/languages";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { Checkbox, Field, Select } from "@/ui/fields";
import { useTranslator } from "@/ui/translator";
import { WORD_CHOICES } from "@/client/storage";
import { useRemembered } from "@/client/use-remembered";
import { useWordLanguage } from "../shell/viewer";
import { GuessesChoice, LanguageOptions } from "./languages";
import { nameIfForeign, shortLengthsOf, shortWordsIn, suitsBank, type WordList } from "./word-list";

const ALL_LENGTHS = Array.from({ length: MAX_LENGTH - MIN_LENGTH + 1 }, (_, index) => MIN_LENGTH + index);

/** With no length, the secret comes from the whole list. The computer must be told one. */
function defaultsFor(list: WordList | undefined, mode: Mode, language?: Language) {
  const guessing = mode === "player-guesses";
  const commonest = list && shortLengthsOf(list).toSorted((a, b) => b.count - a.count)[0]?.length;
  return {
    dictionaryId: list?.id,
    language: list?.language ?? language,
    length: list && guessing ? undefined : (commonest ?? STANDARD_LENGTH),
    englishGuesses: guessing ? list?.plainLetters : undefined,
    bank: list && guessing ? suitsBank(list) : undefined,
  };
}

/** Which words and rules a new game uses. A list's page links here with `?list=` to choose it. */
export function useWordOptions(all: WordList[], mode: Mode, place: string = mode) {
  const t = useTranslator();
  // Long words need the bank, and the computer never has one.
  const lists = all.filter((list) => shortWordsIn(list) > 0 || (mode === "player-guesses" && list.fitsBank));
  const linkedId = useSearchParams().get("list");
  const linked = lists.find(({ id }) => id === linkedId);
  const { repeats, feedback } = STANDARD_RULES;
  const defaults = { ...defaultsFor(undefined, mode, useWordLanguage()), repeats, feedback };
  const [remembered, remember] = useRemembered(WORD_CHOICES + place, defaults);
  const [followsLink, setFollowsLink] = useState(linked !== undefined);
  // A remembered list may have been deleted since, or have lost its words of that length.
  const list = lists.find(({ id }) => id === remembered.dictionaryId);
  const isStillValid =
    !remembered.dictionaryId ||
    (list &&
      (remembered.bank ? list.lengths : shortLengthsOf(list)).some(
        ({ length }) => length === (remembered.length ?? length),
      ));
  const usual = isStillValid ? remembered : defaults;
  const choice = followsLink ? { ...defaults, ...defaultsFor(linked, mode) } : usual;
  function setChoice(next: typeof defaults) {
    setFollowsLink(false);
    remember(next);
  }
  const chosenList = lists.find(({ id }) => id === choice.dictionaryId);
  const departures = [
    chosenList ? setApart(chosenList.name) : nameIfForeign(t, choice.language),
    choice.bank && t("words.departure.wordBank"),
    choice.length && choice.length !== STANDARD_LENGTH && t("words.letters", { length: choice.length }),
    !choice.repeats && t("words.departure.noRepeatedLetters"),
    choice.feedback === "placed" && t("words.departure.placesTold"),
  ].filter(Boolean);
  return { lists, mode, choice, setChoice, departures };
}

export function WordOptions({
  lists,
  mode,
  choice,
  setChoice,
  departures,
  folded,
}: ReturnType<typeof useWordOptions> & { folded?: boolean }) {
  const t = useTranslator();
  const listWith = (wanted?: string) => lists.find(({ id }) => id === wanted);
  const list = listWith(choice.dictionaryId);
  const guessingAtList = list && mode === "player-guesses";
  const wordsFor = (value: string) =>
    defaultsFor(listWith(value), mode, listWith(value) ? undefined : languageOf(value));
  const source = (
    <Select
      label={t("words.words")}
      value={list?.id ?? choice.language ?? "en"}
      onChange={({ target }) => setChoice({ ...choice, ...wordsFor(target.value) })}
    >
      <LanguageOptions />
      {lists.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
  const fields = (
    <div className="grid grid-cols-1 gap-3">
      {!folded && source}
      {guessingAtList && shortWordsIn(list) > 0 && (list.fitsBank || choice.bank) && (
        <Checkbox
          label={t("words.wordBank")}
          hint={t("words.listIsShown")}
          checked={choice.bank ?? false}
          onChange={({ target }) =>
            setChoice({ ...choice, bank: target.checked, length: undefined, language: list.language })
          }
        />
      )}
      {!choice.bank && (
        <Select
          label={t("words.wordLength")}
          value={choice.length ?? ""}
          onChange={({ target }) => setChoice({ ...choice, length: Number(target.value) || undefined })}
        >
          {guessingAtList && <option value="">{t("words.anyLengthUpTo", { length: MAX_LENGTH })}</option>}
          {(list ? shortLengthsOf(list).map(({ length }) => length) : ALL_LENGTHS).map((length) => (
            <option key={length} value={length}>
              {t("words.letters", { length })}
            </option>
          ))}
        </Select>
      )}
      {guessingAtList && !choice.bank && (
        <GuessesChoice value={choice} onChange={(guesses) => setChoice({ ...choice, ...guesses })} />
      )}
      <Checkbox
        label={t("words.noRepeatedLetters")}
        checked={!choice.repeats}
        onChange={({ target }) => setChoice({ ...choice, repeats: !target.checked })}
      />
      <Checkbox
        label={t("words.alsoTellLettersInPlace")}
        checked={choice.feedback === "placed"}
        onChange={({ target }) => setChoice({ ...choice, feedback: target.checked ? "placed" : "jots" })}
      />
    </div>
  );
  if (!folded) return fields;
  return (
    <>
      {source}
      <details>
        <summary className="w-fit py-1 text-sm font-semibold text-faded hover:text-ink">
          {[
            t("words.moreOptions"),
            ...departures.slice((list ?? nameIfForeign(t, choice.language)) ? 1 : 0),
          ].join(" · ")}
        </summary>
        {fields}
      </details>
    </>
  );
}

export function SecretField({ length = STANDARD_LENGTH, language }: { length?: number; language?: string }) {
  const t = useTranslator();
  const name = nameIfForeign(t, language);
  return (
    <Field
      label={
        name ? t("words.yourSecretWordIn", { length, language: name }) : t("words.yourSecretWord", { length })
      }
      name="word"
      required
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
    />
  );
}
