import type { Lexicon } from "../rules";
import type { Position } from "../solver/candidates";
import { maskOfText, score } from "../solver/score";
import { codeOf, tableOf, type Words } from "../solver/table";
import type { Probe } from "./review-odds";

/** Each turn with the words left on either side of it. A win leaves none to find. */
export function trace(lexicon: Lexicon, { rules, turns }: Position) {
  const table = tableOf(lexicon, rules);
  let left = table.everyWord;
  return turns.map((turn) => {
    const before: Words = left;
    const index = before.find((word) => lexicon.words[word] === turn.word) ?? -1;
    const probe: Probe = { index, mask: maskOfText(table, turn.word) };
    const code = codeOf(turn);
    left = turn.correct
      ? []
      : before.filter((word) => word !== index && score(table, probe.mask, word) === code);
    return { turn, probe, before, after: left };
  });
}
