// The short form of NOTICE.md, for players.
import { Page, Section } from "@/ui/page";

type Source = [name: string, address: string, credit: string];

const SOURCES: Record<string, Source[]> = {
  "English words": [
    [
      "SCOWL",
      "http://wordlist.aspell.net/",
      "Copyright 2000–2016 Kevin Atkinson, under its own permissive licence.",
    ],
    [
      "word-list",
      "https://github.com/sindresorhus/word-list",
      "By Sindre Sorhus, from atebits/Words. MIT licence.",
    ],
  ],
  "Spanish, French and German words": [
    [
      "Letterpress word lists",
      "https://github.com/lorenbrichter/Words",
      "As packaged by Zeke Sikelianos and CreativeCouple. MIT licence.",
    ],
    [
      "German Wiktionary",
      "https://de.wiktionary.org/",
      "By its contributors. We select and respell its words.",
    ],
    [
      "CC BY-SA 4.0",
      "https://creativecommons.org/licenses/by-sa/4.0/",
      "The licence of Wiktionary’s words, and of our German dictionary.",
    ],
    [
      "OpenSubtitles 2024, from OPUS",
      "https://opus.nlpl.eu/",
      "It tells which words are common. By Helsinki-NLP and subtitle writers, under ODC-BY, as counted by zxcvbn-ts.",
    ],
  ],
  Meanings: [
    [
      "WordNet 3.1",
      "https://wordnet.princeton.edu/",
      "By Princeton University, under the WordNet licence. We shorten its definitions.",
    ],
  ],
  "Words that we keep out": [
    [
      "LDNOOBW",
      "https://github.com/LDNOOBW",
      "© 2012–2020 Shutterstock, Inc., under CC BY 4.0. We select from its lists, and add to them.",
    ],
    ["cuss", "https://www.npmjs.com/package/cuss", "Copyright 2016 Titus Wormer. MIT licence."],
    ["obscenity", "https://www.npmjs.com/package/obscenity", "Copyright 2025 Joseph Liu. MIT licence."],
  ],
};

export function Credits() {
  return (
    <Page narrow title="Where the words come from" lead="Jotto’s dictionaries are made from these works.">
      {Object.entries(SOURCES).map(([title, sources]) => (
        <Section key={title} title={title}>
          <ul className="grid gap-2">
            {sources.map(([name, address, credit]) => (
              <li key={name}>
                <a className="link" href={address} rel="noreferrer">
                  {name}
                </a>{" "}
                <span className="block text-sm text-faded">{credit}</span>
              </li>
            ))}
          </ul>
        </Section>
      ))}
      <p className="text-sm text-faded">
        A language model helped to choose the secret words and the words to keep out, and wrote the ready
        lists. The full notices are in NOTICE.md, which comes with Jotto.
      </p>
    </Page>
  );
}
