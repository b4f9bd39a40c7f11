import { setApart } from "@jotto/engine/rules";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { X } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Field, TextArea } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC, type Outputs } from "@/client/trpc";

interface Props {
  list: Outputs["list"]["get"];
  onSearch: (query: string) => void;
}

interface Entry {
  readonly word: string;
  readonly clue: string;
}

function EntryDialog({ listId, word, clue, onClose }: Entry & { listId: string; onClose: () => void }) {
  const t = useTranslator();
  const edit = useMutation(useTRPC().list.edit.mutationOptions({ scope: { id: listId } }));
  return (
    <Dialog open onClose={onClose} title={t("wordEditor.editWord", { word: setApart(word) })}>
      <Form
        onSubmit={(field) =>
          edit.mutate(
            { listId, change: [{ word, to: field("word"), clue: field("clue") }] },
            { onSuccess: onClose },
          )
        }
      >
        <Field
          label={t("wordEditor.word")}
          name="word"
          required
          autoCapitalize="none"
          autoComplete="off"
          defaultValue={word}
        />
        <TextArea
          label={t("wordEditor.clue")}
          name="clue"
          rows={3}
          maxLength={200}
          defaultValue={clue}
          hint={t("wordEditor.playersSeeAGap")}
        />
        <Button type="submit" look="primary" busy={edit.isPending}>
          {t("wordEditor.save")}
        </Button>
        <Notice>{messageOf(t, edit.error)}</Notice>
      </Form>
    </Dialog>
  );
}

export function WordEditor({ list: { id: listId, matches, clueCount }, onSearch }: Props) {
  const t = useTranslator();
  const [typed, setTyped] = useState("");
  const [opened, setOpened] = useState<Entry | null>(null);
  const [removed, setRemoved] = useState<Entry | null>(null);
  const edit = useMutation(useTRPC().list.edit.mutationOptions({ scope: { id: listId } }));
  const entries = matches.words.map((word, at) => ({ word, clue: matches.clues[at] ?? "" }));
  const hasRemoved = edit.isSuccess && edit.variables.remove && removed;

  function add() {
    const words = typed.split(/[\n\t,;]/).filter((word) => word.trim());
    edit.mutate({ listId, add: words.map((word) => word.trim()) }, { onSuccess: () => setTyped("") });
  }

  function remove(entry: Entry) {
    setRemoved(entry);
    edit.mutate({ listId, remove: [entry.word] });
  }

  return (
    <Section title={t("words.words")} lead={t("wordEditor.tapAWordToChangeIt")}>
      <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
        <Field
          label={t("wordEditor.search")}
          type="search"
          maxLength={20}
          onChange={({ target }) => onSearch(target.value)}
        />
        <Form className="flex items-end gap-2" onSubmit={add}>
          <TextArea
            label={t("wordEditor.addWords")}
            required
            rows={2}
            placeholder={t("wordEditor.oneToALine")}
            autoCapitalize="none"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" busy={edit.isPending}>
            {t("words.add")}
          </Button>
        </Form>
      </div>
      <Notice>{messageOf(t, edit.error)}</Notice>
      <p role="status" className="flex min-h-9 items-center gap-2 text-sm text-faded">
        {edit.isSuccess &&
          (hasRemoved
            ? t("wordEditor.removed", { word: setApart(removed.word) })
            : t("wordEditor.addedNewWords", { count: edit.data.change }))}{" "}
        {matches.count > matches.words.length
          ? t("wordEditor.showingSome", { shown: matches.words.length, count: matches.count })
          : t("wordEditor.wordsShown", { count: matches.count })}
        {hasRemoved && (
          <Button small onClick={() => edit.mutate({ listId, add: [removed.word], change: [removed] })}>
            {t("wordEditor.undo")}
          </Button>
        )}
      </p>
      <ul className="flex flex-wrap gap-1.5 empty:hidden">
        {entries.map((entry) => (
          <li key={entry.word} className={clsx("flex rounded-sm border", clueCount > 0 && "basis-full")}>
            <button
              type="button"
              className="min-w-0 grow py-1 pl-2.5 text-left wrap-anywhere hover:bg-wash"
              onClick={() => setOpened(entry)}
            >
              {entry.word}{" "}
              <span className="block text-sm text-faded">
                <bdi>{entry.clue}</bdi>
              </span>
            </button>
            <button
              type="button"
              aria-label={t("wordEditor.remove", { word: entry.word })}
              className="p-2 text-faded hover:text-action"
              onClick={() => remove(entry)}
            >
              <X size={16} />
            </button>
          </li>
        ))}
      </ul>
      {opened && <EntryDialog {...opened} listId={listId} onClose={() => setOpened(null)} />}
    </Section>
  );
}
