import { lengthOf, type Refusal } from "@jotto/engine/rules";
import type { Translator } from "./index";

export function describeRefusal(t: Translator, refusal: Refusal): string {
  switch (refusal.code) {
    case "not-letters":
      return t("refusal.useLettersOnly");
    case "wrong-length":
      return t("refusal.wordNeedsLetters", {
        length: refusal.length,
        has: refusal.has ?? lengthOf(refusal.word),
      });
    case "repeated-letter":
      return t("refusal.repeatsALetter", { word: refusal.word });
    case "not-a-word":
      return t("refusal.notInTheWordList", { word: refusal.word });
    case "already-guessed":
      return t("refusal.alreadyTried", { word: refusal.word });
    case "reply-out-of-range":
      return t("refusal.replyInRange", { length: refusal.length, found: refusal.length + 1 });
    case "placed-out-of-range":
      return t("refusal.sayHowManyArePlaced", { jots: refusal.jots });
    case "wrong-mode":
      return t("refusal.otherWayOfPlaying");
    case "not-your-turn":
      return t("refusal.notYourTurn");
    case "stale-turn":
      return t("refusal.gameHasMovedOn");
    case "game-over":
      return t("refusal.gameIsOver");
  }
}
