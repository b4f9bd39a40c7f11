import type { Translator } from "@jotto/messages";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Choice } from "@/ui/choice";
import { Select } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { NameField } from "../account/name-field";
import { useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { useAccountName } from "../shell/viewer";
import type { WordList } from "../words/word-list";
import { useWordOptions, WordOptions } from "../words/word-options";

const ROUNDS = Array.from({ length: 10 }, (_, index) => index + 1);
const SECONDS = [60, 120, 180, 300, 600, 900];

const partOptions = (t: Translator) =>
  [
    { value: "play", label: t("race.iPlayToo") },
    { value: "show", label: t("race.iOnlyShowIt"), note: t("race.onABigScreen") },
  ] as const;

/** Whoever comes from a list's page knows its words, and so is likelier to show the race than to play in it. */
export function NewRace({ lists, fromList }: { lists: WordList[]; fromList: boolean }) {
  const t = useTranslator();
  const [part, setPart] = useState<"play" | "show">(fromList ? "show" : "play");
  const words = useWordOptions(lists, "player-guesses", "race");
  const { start, busy, failure } = useStart("race", useTRPCClient().race.create.mutate);
  const playing = part === "play";
  const accountName = useAccountName();
  return (
    <Form
      onSubmit={(field) =>
        start({
          ...words.choice,
          playing,
          name: field("name"),
          rounds: Number(field("rounds")),
          seconds: Number(field("seconds")),
        })
      }
    >
      <Choice
        legend={t("race.yourPart")}
        hideLegend
        options={partOptions(t)}
        value={part}
        onChange={setPart}
      />
      {playing && !accountName && <NameField />}
      <div className="grid grid-cols-2 gap-3">
        <Select label={t("race.rounds")} name="rounds" defaultValue={3}>
          {ROUNDS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </Select>
        <Select label={t("race.timeForEach")} name="seconds" defaultValue={300}>
          {SECONDS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {t("duration.minutesInShort", { count: seconds / 60 })}
            </option>
          ))}
        </Select>
      </div>
      <WordOptions {...words} folded />
      <Button type="submit" look="primary" busy={busy}>
        {t("race.openTheRoom")}
      </Button>
      <Notice>{failure}</Notice>
      {!fromList && (
        <p className="flex flex-wrap justify-center gap-x-5 gap-y-2">
          <Link className="link" href="/lists/ready">
            {t("race.useAReadyList")}
          </Link>
          <Link className="link" href="/lists/new">
            {t("race.useYourOwnFile")}
          </Link>
        </p>
      )}
    </Form>
  );
}
