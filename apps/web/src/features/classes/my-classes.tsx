"use client";

import { setApart } from "@jotto/engine/rules";
import { useQuery } from "@tanstack/react-query";
import { ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Page, Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";

type Classes = Outputs["class"]["mine"];

const describeClass = ({ pupils, listName }: Classes[number]) =>
  `${plural(pupils, "pupil")} · ${setApart(listName ?? "no list")}`;

export function MyClasses({ signedIn, initial }: { signedIn: boolean; initial: Classes }) {
  const classes = useFromPage(useTRPC().class.mine.queryOptions(), initial).data;
  return (
    <Page
      narrow
      title="My classes"
      lead="Set a word list, and watch how each pupil does. Pupils join with a code, and need no account."
    >
      {classes.length > 0 && (
        <Rows>
          {classes.map((one) => (
            <RowLink
              key={one.id}
              href={`/teach/${one.id}`}
              title={one.name}
              note={describeClass(one)}
              aside={!one.open && "Closed"}
            />
          ))}
        </Rows>
      )}
      <ButtonLink look="primary" href="/teach/new">
        {signedIn ? "Start a class" : "Sign in to start a class"}
      </ButtonLink>
      <Link className="link text-center" href="/lists/ready">
        See the ready lists
      </Link>
    </Page>
  );
}

/** For a list's page: the classes that are on it, and those that could be. */
export function ClassesOfList({ listId }: { listId: string }) {
  const { data = [] } = useQuery(useTRPC().class.mine.queryOptions());
  const classes = data.filter((one) => one.open || one.listId === listId);
  return (
    <Section
      title="With a class"
      lead="Pupils play it with a code and no account. Only you see their results."
    >
      {classes.length > 0 && (
        <Rows>
          {classes.map((one) => (
            <RowLink
              key={one.id}
              href={`/teach/${one.id}${one.listId === listId ? "" : `?list=${listId}`}`}
              title={one.name}
              note={describeClass(one)}
              aside={one.listId === listId ? "Results" : "Set this list"}
            />
          ))}
        </Rows>
      )}
      <ButtonLink className="sm:self-start" href={`/teach/new?list=${listId}`}>
        Start a class with this list
      </ButtonLink>
    </Section>
  );
}
