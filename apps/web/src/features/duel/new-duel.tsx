import type { Level } from "@jotto/engine";
import { Button } from "@/ui/button";
import { Choice } from "@/ui/choice";
import { Checkbox } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { NameField } from "../account/name-field";
import { PERSONAL } from "@/client/device";
import { useTRPCClient } from "@/client/trpc";
import { useRemembered } from "@/client/use-remembered";
import { useStart } from "@/client/use-start";
import { LEVEL_NAMES } from "../play/level-names";
import { useAccountName } from "../shell/viewer";
import { SecretField, useWordOptions, WordOptions } from "../words/word-options";

/** For a five-letter secret, as `npm run bench -- levels` measures them. */
const MEAN_GUESSES = { beginner: 23, learner: 12, random: 9, smart: 7 };

const LEVEL_OPTIONS = (Object.keys(MEAN_GUESSES) as Level[]).map((value) => ({
  value,
  label: LEVEL_NAMES[value],
  note: `about ${MEAN_GUESSES[value]} guesses`,
}));

const CLOCKS = [
  { value: "", label: "None" },
  { value: "180", label: "3 min" },
  { value: "600", label: "10 min" },
];

type Opponent = "friend" | "anyone" | "computer" | { id: string; isAccount: boolean };

export function NewDuel({ against }: { against: Opponent }) {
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
          legend="How good is the computer?"
          options={LEVEL_OPTIONS}
          value={strategy}
          onChange={setStrategy}
        />
      )}
      {human && !accountName && !rival && <NameField />}
      <SecretField length={words.choice.length} language={words.choice.language} />
      <Choice
        legend={human ? "Clock, for each of you" : "Your clock"}
        options={CLOCKS}
        value={clock}
        onChange={setClock}
      />
      {mayRate && (
        <Checkbox
          label="Rated"
          hint={
            ratable
              ? undefined
              : accountName
                ? "Only in English, with the standard rules."
                : "Sign in to play for a rating."
          }
          checked={rated}
          disabled={!ratable}
          onChange={({ target }) => setWantsRated(target.checked)}
        />
      )}
      <WordOptions {...words} folded />
      <Button type="submit" look="primary" busy={busy}>
        Start a duel
      </Button>
      <Notice>{failure}</Notice>
    </Form>
  );
}
