import { ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Page, Section } from "@/ui/page";
import { HiddenWords, RulesInBrief, StumpInBrief } from "../board/rules-in-brief";

export function HowToPlay() {
  return (
    <Page narrow title="How to play" lead="Jotto is the 1955 word game behind Wordle.">
      <Section>
        <RulesInBrief />
        <HiddenWords />
        <StumpInBrief />
        <p>The rest is quickest to learn by doing it.</p>
      </Section>
      <ButtonLink look="primary" href="/learn/first-game">
        Play a guided game
      </ButtonLink>
      <Link className="link justify-self-center text-sm" href="/credits">
        Where the words come from
      </Link>
    </Page>
  );
}
