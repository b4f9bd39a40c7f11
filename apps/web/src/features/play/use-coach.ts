import { lettering } from "@jotto/engine/rules";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC, type Outputs } from "@/client/trpc";
import { implies } from "../board/marks";
import { usePageKeys } from "../board/page-keys";
import type { Pad } from "../board/use-pad";
import type { Game } from "./game";
import { KINDS } from "./kinds";

export type Proof = Outputs["game"]["assist"]["proofs"][number];

/** The marks of a proof that the player lacks. With no keyboard on the screen, a letter that is out and in no row has nowhere to be marked. */
export function newMarksIn({ marks }: Pick<Proof, "marks">, { notes, keyRows, turns, spelling }: Pad) {
  const inRows = turns.flatMap(({ word }) => lettering(spelling).lettersOf(word));
  const isInView = (letter: string) => keyRows !== null || marks[letter] !== "out" || inRows.includes(letter);
  return Object.fromEntries(
    Object.entries(marks).filter(([letter, mark]) => isInView(letter) && !implies(notes.inked[letter], mark)),
  );
}

/** The player's marks that say something, and that are not just being tried. */
const firmMarksOf = ({ notes }: Pad) =>
  Object.fromEntries(
    Object.entries(notes.inked).flatMap(([letter, mark]) =>
      mark && mark !== "maybe" ? [[letter, mark]] : [],
    ),
  );

export function useCoach(game: Game, pad: Pad) {
  const allowed = game.coached && game.status === "playing";
  const [wanted, setWanted] = useState(false);
  const [isAgreed, setAgreed] = useState(game.offline || !KINDS[game.kind].costOfHelp);
  const open = allowed && wanted && isAgreed;
  const marks = firmMarksOf(pad);
  const { data, error } = useQuery(
    useTRPC().game.assist.queryOptions(
      { gameId: game.id, turn: game.turns.length, marks },
      { enabled: open, staleTime: "static", placeholderData: keepPreviousData },
    ),
  );
  usePageKeys((event) => {
    if (event.key !== "!") return;
    event.preventDefault();
    setWanted(!wanted);
  });
  // Advice for other marks is still true, and will do until the new comes. Advice from before the last score is not.
  const advice = open && data?.wordsLeftByTurn.length === pad.turns.length + 1 ? data : undefined;
  /** What is proved and the player has not marked, or has marked wrongly. The easiest is first. */
  const steps = advice?.steps.filter((step) => Object.keys(newMarksIn(step, pad)).length > 0) ?? [];
  /** The letters whose marks say more than the scores do. */
  const unproved = Object.entries(marks).flatMap(([letter, mark]) =>
    advice && !implies(advice.proved[letter], mark) ? letter : [],
  );
  /** Where help has a price, the player is asked first. */
  const question = {
    open: allowed && wanted && !isAgreed,
    onClose: () => setWanted(false),
    onConfirm() {
      setAgreed(true);
      setWanted(true);
    },
  };
  const toggle = () => setWanted(!wanted);
  return { allowed, open, toggle, question, advice, steps, unproved: unproved.sort(), error };
}
