import { lettering } from "@jotto/engine/rules";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC, type Outputs } from "@/client/trpc";
import { implies } from "../board/marks";
import { usePageKeys } from "../board/page-keys";
import type { Pad } from "../board/use-pad";
import type { Game } from "./game";

export type Proof = Outputs["game"]["assist"]["proofs"][number];

/** With no keyboard on the screen, a letter that is out and in no row has nowhere to be marked. */
export function newsIn({ marks }: Pick<Proof, "marks">, { notes, keyRows, turns, spelling }: Pad) {
  const inRows = turns.flatMap(({ word }) => lettering(spelling).lettersOf(word));
  const isInView = (letter: string) => keyRows !== null || marks[letter] !== "out" || inRows.includes(letter);
  return Object.fromEntries(
    Object.entries(marks).filter(([letter, mark]) => isInView(letter) && !implies(notes.inked[letter], mark)),
  );
}

export function useCoach(game: Game, pad: Pad) {
  const allowed = game.coached && game.status === "playing";
  const [wanted, setWanted] = useState(false);
  const open = allowed && wanted;
  const { data, error } = useQuery(
    useTRPC().game.assist.queryOptions(
      { gameId: game.id, turn: game.turns.length },
      { enabled: open, staleTime: "static" },
    ),
  );
  usePageKeys((event) => {
    if (event.key !== "!") return;
    event.preventDefault();
    setWanted(!wanted);
  });
  const advice = open ? data : undefined;
  /** The first thing proved that the player has not marked, or has marked wrongly. */
  const proof = advice?.proofs.find((proof) => Object.keys(newsIn(proof, pad)).length > 0);
  return { allowed, open, toggle: () => setWanted(!wanted), advice, proof, error };
}
