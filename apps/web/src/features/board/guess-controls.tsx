import clsx from "clsx";
import { Keyboard } from "./keyboard";
import type { Notes } from "./marks";
import { Scratchpad } from "./scratchpad";
import type { Draft } from "./use-draft";

interface Props {
  alphabet: readonly string[];
  locale: string;
  draft: Draft;
  notes: Notes;
  /** Shown while there is no failure to show. */
  prompt: string;
}

export function GuessControls({ alphabet, locale, draft, notes, prompt }: Props) {
  return (
    <>
      <div
        className={clsx(
          "grid min-h-6 items-end px-1 text-center text-sm",
          draft.failure ? "font-semibold text-accent" : "text-faded",
        )}
      >
        <p role={draft.failure ? "alert" : undefined} key={draft.failure}>
          {draft.failure ?? prompt}
        </p>
      </div>
      <Scratchpad alphabet={alphabet} locale={locale} notes={notes} />
      <Keyboard
        alphabet={alphabet}
        locale={locale}
        marks={notes.marks}
        onLetter={draft.add}
        onDelete={draft.rubOut}
        onEnter={draft.submit}
      />
    </>
  );
}
