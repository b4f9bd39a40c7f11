import type { ReactNode } from "react";
import { plural } from "@/ui/plural";
import type { Outputs } from "../api/trpc";

export type Reasoning = Outputs["game"]["assist"];

/** For the board: beneath each turn, what its reply settled. */
export const remarksOf = (reasoning: Reasoning | null | undefined) =>
  reasoning?.steps.map((steps) => steps.map((step) => `${step}.`).join("\n"));

export function WhatIsKnown({ reasoning, children }: { reasoning: Reasoning; children?: ReactNode }) {
  const { wordsLeft, words, leads } = reasoning;
  return (
    <section
      aria-label="What is known"
      className="mt-1.5 flex items-start gap-2 rounded-md bg-wash px-3 py-1.5 text-sm md:mt-0 md:py-3 md:text-base"
    >
      <div className="grow">
        <p>
          <strong>{plural(wordsLeft, "word")} left</strong>
          {words.length > 0 && `: ${words.join(", ")}`}
        </p>
        {/* A phone has room for the tightest lead alone. */}
        <ul className="text-faded max-md:*:not-first:hidden">
          {leads.map((lead) => (
            <li key={lead}>{lead}</li>
          ))}
        </ul>
      </div>
      {children}
    </section>
  );
}
