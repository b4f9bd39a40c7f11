"use client";

import { useQuery } from "@tanstack/react-query";
import { Page, Section } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { Results } from "../play/results";
import { TodaySection, useToday, type Today } from "./today";

/** `asked` names an earlier day, for a game that was finished after its midnight. */
export function Daily({ initial, asked }: { initial: Today; asked?: number }) {
  const today = useToday(initial);
  const number = asked ?? today.number;
  const locked = number === today.number && (today.game?.status ?? "playing") === "playing";
  const results = useQuery(useTRPC().daily.results.queryOptions({ number }, { enabled: !locked }));
  return (
    <Page narrow title={`Daily word #${today.number}`}>
      <TodaySection today={today} />
      <Section title={number >= 1 && number <= today.number ? `Results of #${number}` : "No such day"}>
        {results.data ? (
          <Results {...results.data} />
        ) : (
          <p className="text-faded">
            {locked ? "Finish the word to see how others did." : (messageOf(results.error) ?? "Loading…")}
          </p>
        )}
      </Section>
    </Page>
  );
}
