import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { AddToList } from "../words/add-to-list";
import { useMoveOptions, type Game } from "./game";

/** A stumped computer asks for the word, names what went wrong, and offers to go on. */
export default function FindTheSlip({ game }: { game: Game }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const gameId = game.id;
  const ask = useMutation(trpc.game.diagnose.mutationOptions());
  const correct = useMutation(trpc.game.correct.mutationOptions(useMoveOptions(gameId)));
  const found = ask.data;

  return (
    <div className="grid grid-cols-1 gap-3 text-left">
      <Form
        className="flex items-end gap-2"
        onSubmit={(field) => ask.mutate({ gameId, word: field("word") })}
      >
        <Field
          label={t("stump.whatWasYourWord")}
          name="word"
          required
          autoComplete="off"
          autoCapitalize="none"
        />
        <Button type="submit" look={found ? "plain" : "primary"} busy={ask.isPending}>
          {t("stump.check")}
        </Button>
      </Form>
      <Notice>{messageOf(t, ask.error ?? correct.error) ?? found?.text}</Notice>
      {found && "truth" in found && (
        <Button
          look="primary"
          busy={correct.isPending}
          onClick={() => {
            const { word: guess, jots, placed, correct: solved } = found.truth;
            correct.mutate({ gameId, turn: found.turn, guess, reply: solved ? "correct" : jots, placed });
          }}
        >
          {t("stump.correctItAndContinue")}
        </Button>
      )}
      {found?.fault === "unknown-word" && (
        <AddToList key={found.word} word={found.word} preferredId={game.again?.dictionaryId} />
      )}
    </div>
  );
}
