import { ButtonLink } from "@/ui/button";
import { Page, Section } from "@/ui/page";
import { PadInBrief, RulesInBrief } from "../board/rules-in-brief";

export function HowToPlay() {
  return (
    <Page narrow title="How to play" lead="Jotto is the 1955 word game behind Wordle.">
      <Section title="Count the letters in common">
        <RulesInBrief />
      </Section>
      <Section title="Keep notes on your pad">
        <PadInBrief />
      </Section>
      <Section title="Good to know">
        <ul className="grid list-disc gap-2 pl-5">
          <li>A score of 0 is a gift: every letter of that guess is out.</li>
          <li>Change one letter at a time, and the score tells you about that letter.</li>
          <li>
            A score of 5 may be an anagram. <strong>Slate</strong> has all the letters of{" "}
            <strong>steal</strong>, and is the wrong word.
          </li>
          <li>Stuck? In a casual game, the coach shows you where to look, and why.</li>
          <li>A guess that is not a word, or that you have tried, costs nothing.</li>
          <li>When the computer guesses, you do the scoring, and say so when it has your word.</li>
        </ul>
      </Section>
      <ButtonLink look="primary" href="/">
        Play a game
      </ButtonLink>
    </Page>
  );
}
