import { capital } from "@/ui/tiles";
import { cycleMark, type Notes } from "./marks";
import { keepFocus } from "./page-keys";

/** The alphabet at the foot of the paper pad. It is apart from the keyboard, so a tap never types by mistake. */
export function Scratchpad({
  alphabet,
  locale,
  notes,
}: {
  alphabet: readonly string[];
  locale: string;
  notes: Notes;
}) {
  return (
    <div
      role="group"
      aria-label="Scratchpad"
      className="rounded-md border border-dashed border-edge px-0.5 py-0.5 md:p-3"
    >
      <h2 className="mb-1 text-lg max-md:hidden">Scratchpad</h2>
      <div className="grid max-h-22 grid-cols-[repeat(auto-fill,minmax(max(1.5rem,7.5%),1fr))] overflow-y-auto md:max-h-56 md:grid-cols-9">
        {alphabet.map((letter) => (
          <button
            key={letter}
            type="button"
            aria-label={`${letter}: ${notes.marks[letter] ?? "unmarked"}`}
            data-mark={notes.marks[letter]}
            onMouseDown={keepFocus}
            onClick={() => cycleMark(notes, letter)}
            className="h-7 rounded-sm font-serif font-semibold -outline-offset-2 select-none hover:bg-wash md:h-10 md:text-xl"
          >
            {capital(letter, locale)}
          </button>
        ))}
      </div>
    </div>
  );
}
