import { Page, Section } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { shelvesOf, type ReadyList } from "../words/word-list";

export function ReadyLists({ lists }: { lists: ReadyList[] }) {
  return (
    <Page
      title="Ready lists"
      lead="Every word has a clue. Try one now, set it for a class, or copy it to change it."
    >
      <div className="grid grid-cols-1 items-start gap-6 sm:grid-cols-2">
        {shelvesOf(lists).map(({ title, lists }) => (
          <Section key={title} title={title}>
            <Rows>
              {lists.map(({ id, name, examples, wordCount }) => (
                <RowLink
                  key={id}
                  href={`/lists/shared/${id}`}
                  title={name}
                  note={`${examples.join(", ")} and ${wordCount - examples.length} more`}
                />
              ))}
            </Rows>
          </Section>
        ))}
      </div>
    </Page>
  );
}
