import { replyTo, STANDARD_RULES } from "@jotto/engine/rules";
import { Board } from "./board";

const EXAMPLE = ["fruit", "smile", "sassy"].map((word) => ({
  word,
  ...replyTo(word, "glass", STANDARD_RULES),
}));

export function RulesInBrief() {
  return (
    <>
      <p>
        Each guess scores the number of letters that it shares with the secret, <em>wherever they stand</em>.
        Say that the secret is <strong>glass</strong>:
      </p>
      <div className="border-t">
        <Board label="An example" turns={EXAMPLE} />
      </div>
      <p>
        Letters pair one to one. <strong>Sassy</strong> has three S’s and <strong>glass</strong> only two, so
        it scores two for those and one for the A.
      </p>
      <p>Keep notes as you go: tap a letter to mark it out, then in, then maybe.</p>
    </>
  );
}
