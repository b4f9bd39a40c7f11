import type { Level } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { Button } from "@/ui/button";
import { Choice } from "@/ui/choice";
import { Checkbox } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { NameField } from "../account/name-field";
import { PERSONAL } from "@/client/storage";
import { useTRPCClient } from "@/client/trpc";
import { useRemembered } from "@/client/use-remembered";
import { useStart } from "@/client/use-start";
import { useAccountName } from "../shell/viewer";
import { SecretField, useWordOptions, WordOptions } from "../words/word-options";

/** For a five-letter secret, as `npm run bench -- levels` measures them. */
const MEAN_GUESSES = { beginner: 23, learner: 12, random: 9, smart: 7 };

const levelOptions = (t: Translator) =>
  (Object.keys(MEAN_GUESSES) as Level[]).map((value) => ({
    value,
    label: t(`computerLevel.${value}`),
    note: t("duel.aboutSoManyGuesses", { count: MEAN_GUESSES[value] }),
  }));

const clockOptions = (t: Translator) => [
  { value: "", label: t("duel.noClock") },
  { value: "180", label: t("duration.minutesInShort", { count: 3 }) },
  { value: "600", label: t("duration.minutesInShort", { count: 10 }) },
];

type Opponent = "friend" | "anyone" | "computer" | { id: string; isAccount: boolean };

export function NewDuel({ against }: { against: Opponent }) {
  const t = useTranslator();
  const rival = typeof against === "object" ? against : undefined;
  const [strategy, setStrategy] = useRemembered<Level>(`${PERSONAL}duel.level`, "learner");
  const [clock, setClock] = useRemembered(
    `${PERSONAL}duel.clock.${typeof against === "object" ? "friend" : against}`,
    against === "anyone" ? "600" : "",
  );
  const [wantsRated, setWantsRated] = useRemembered(`${PERSONAL}duel.rated`, false);
  const words = useWordOptions([], "player-guesses", "duel");
  const { start, busy, failure } = useStart("duel", useTRPCClient().duel.create.mutate);
  const accountName = useAccountName();
  const human = against !== "computer";
  const mayRate = human && rival?.isAccount !== false;
  const ratable = mayRate && accountName !== null && words.departures.length === 0;
  const rated = ratable && wantsRated;
  const terms = {
    opponent: human ? "friend" : "computer",
    strategy,
    rated,
    rivalId: rival?.id,
    open: against === "anyone",
    clockSeconds: Number(clock) || undefined,
  } as const;
  return (
    <Form
      className="grid grid-cols-1 gap-3"
      onSubmit={(field) => start({ word: field("word"), name: field("name"), ...terms, ...words.choice })}
    >
      {!human && (
        <Choice
          legend={t("duel.howGoodIsTheComputer")}
          options={levelOptions(t)}
          value={strategy}
          onChange={setStrategy}
        />
      )}
      {human && !accountName && !rival && <NameField />}
      <SecretField length={words.choice.length} language={words.choice.language} />
      <Choice
        legend={t(human ? "duel.clockForEach" : "duel.yourClock")}
        options={clockOptions(t)}
        value={clock}
        onChange={setClock}
      />
      {mayRate && (
        <Checkbox
          label={t("duel.rated")}
          hint={t(accountName ? "duel.onlyInEnglish" : "duel.signInForARating")}
          checked={rated}
          disabled={!ratable}
          onChange={({ target }) => setWantsRated(target.checked)}
        />
      )}
      <WordOptions {...words} folded />
      <Button type="submit" look="primary" busy={busy}>
        {t("duel.startADuel")}
      </Button>
      <Notice>{failure}</Notice>
    </Form>
  );
}
