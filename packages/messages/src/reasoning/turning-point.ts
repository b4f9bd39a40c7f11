import type { GameReview } from "@jotto/engine";
import type { Phrases } from "./phrases";

/** With no "you", since either side may have been guessing. */
export function describeTurningPoint(
  say: Phrases,
  point: GameReview["turningPoints"][number],
  { before, after, words }: GameReview["turns"][number],
): string {
  const { t } = say;
  const guess = say.capitals(point.guess);
  switch (point.code) {
    case "cut":
      return t("turningPoint.cut", { guess, before, after });
    case "won":
      return before === 1
        ? t("turningPoint.onlyWordLeft", { guess })
        : t("turningPoint.rightOne", { guess, before });
    case "missed-the-last":
      return t("turningPoint.missedTheLast", { guess, word: say.capitals(words[0]!) });
    case "wasted":
      return t("turningPoint.wasted", { guess });
    case "never-hidden":
      return t("turningPoint.neverHidden", { guess });
    case "nothing-fits":
      return t("turningPoint.nothingFits", { guess });
  }
}
