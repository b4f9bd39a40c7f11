import { setApart, sharedLetters, type Fault, type Position } from "@jotto/engine";
import type { Translator } from "../index";

/** Why the replies led nowhere, for the player whose word this was. */
export function describeFault(t: Translator, found: Fault, { rules, turns }: Position, word: string): string {
  const secret = setApart(word);
  if (found.fault === "none") return t("diagnosis.everyReplyIsRight", { secret });
  if (!("truth" in found)) return t("diagnosis.notInTheList", { secret });
  const { truth } = found;
  const said = turns[found.turn]!;
  if (truth.correct) return t("diagnosis.wasYourWord", { secret, said: said.jots });
  const words = t.format.list([setApart(said.word), secret]);
  if (said.jots === truth.jots)
    return t("diagnosis.inTheSamePlace", { words, count: truth.placed ?? 0, said: said.placed ?? 0 });
  const share = t("diagnosis.share", { words, count: truth.jots, said: said.jots });
  if (truth.jots <= 1) return share;
  const letters = sharedLetters(said.word, word, rules).map(setApart).join(", ");
  return `${share} ${t("diagnosis.theyAre", { letters })}`;
}
