import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { messageOf } from "../api/failures";
import { useTRPC, type Outputs } from "../api/trpc";

interface Props {
  list: Outputs["list"]["get"];
  onSearch: (query: string) => void;
}

export function WordEditor({ list: { id: listId, matches }, onSearch }: Props) {
  const trpc = useTRPC();
  const [typed, setTyped] = useState("");
  const edit = useMutation(
    trpc.list.edit.mutationOptions({
      scope: { id: listId },
    }),
  );
  const add = () =>
    edit.mutate({ listId, add: typed.split(/[\s,;]+/).filter(Boolean) }, { onSuccess: () => setTyped("") });
  const removed = edit.variables?.remove;

  return (
    <Section title="Words">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Field
          label="Search"
          type="search"
          maxLength={20}
          onChange={({ target }) => onSearch(target.value)}
        />
        <Form className="flex items-end gap-2" onSubmit={add}>
          <Field
            label="Add words"
            required
            autoCapitalize="none"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" busy={edit.isPending}>
            Add
          </Button>
        </Form>
      </div>
      <Notice>{messageOf(edit.error)}</Notice>
      <p role="status" className="flex min-h-9 items-center gap-2 text-sm text-faded">
        {edit.isSuccess &&
          (removed ? `Removed “${removed.join()}”. ` : `Added ${plural(edit.data.change, "new word")}. `)}
        {matches.count > matches.words.length
          ? `Showing ${matches.words.length} of ${plural(matches.count, "word")}; search to find others.`
          : `${plural(matches.count, "word")} shown.`}
        {edit.isSuccess && removed && (
          <Button small onClick={() => edit.mutate({ listId, add: removed })}>
            Undo
          </Button>
        )}
      </p>
      <ul className="flex flex-wrap gap-1.5 empty:hidden">
        {matches.words.map((word) => (
          <li key={word} className="flex items-center rounded-sm border pl-2.5">
            {word}
            <button
              type="button"
              aria-label={`Remove ${word}`}
              className="p-2 text-faded hover:text-action"
              onClick={() => edit.mutate({ listId, remove: [word] })}
            >
              <X size={16} />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
