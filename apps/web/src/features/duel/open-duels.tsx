"use client";

import { useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Page, Section } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { describeRules } from "../play/vocabulary";
import { describeTerms } from "./duel";
import { NewDuel } from "./new-duel";

const TITLES = { anyone: "Wait for anyone", computer: "Duel the computer" };

export function OpenDuels({ initial }: { initial: Outputs["duel"]["open"] }) {
  // Somebody with no game yet has no stream to be told on.
  const duels = useFromPage(
    useTRPC().duel.open.queryOptions(undefined, { refetchInterval: 4000 }),
    initial,
  ).data;
  const [against, setAgainst] = useState<keyof typeof TITLES | null>(null);
  const nobody = !duels.some(({ yours, here }) => here && !yours);
  return (
    <Page narrow title="Find a duel" lead="You each hide a word, and guess in turn.">
      <Section>
        {duels.length > 0 && (
          <Rows>
            {duels.map((duel) => (
              <RowLink
                key={duel.id}
                href={`/duel/${duel.id}`}
                title={
                  <>
                    {duel.name ?? "A guest"}{" "}
                    <span className="text-sm font-normal">
                      {duel.rating ?? (duel.name && !duel.isAccount && "(guest)")}
                    </span>
                  </>
                }
                note={`${describeTerms(duel)}, ${describeRules({ ...duel.rules, guessLimit: null })}`}
                aside={duel.yours ? "Yours" : duel.here ? <strong>Here now</strong> : "Away"}
              />
            ))}
          </Rows>
        )}
        {nobody && <p role="status">Nobody is waiting right now. The computer is always ready.</p>}
        <div className="grid gap-2">
          {nobody && (
            <Button look="primary" onClick={() => setAgainst("computer")}>
              {TITLES.computer}
            </Button>
          )}
          <Button onClick={() => setAgainst("anyone")}>{TITLES.anyone}</Button>
        </div>
      </Section>
      {against && (
        <Dialog
          open
          onClose={() => setAgainst(null)}
          title={TITLES[against]}
          description={against === "anyone" && "Your duel goes on this list."}
        >
          <NewDuel against={against} />
        </Dialog>
      )}
    </Page>
  );
}
