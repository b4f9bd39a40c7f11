"use client";

// The short form of NOTICE.md, for players.
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";

const SOURCES = {
  english: [
    ["SCOWL", "http://wordlist.aspell.net/", "scowl"],
    ["word-list", "https://github.com/sindresorhus/word-list", "wordList"],
  ],
  otherLanguages: [
    ["lorenbrichter/Words", "https://github.com/lorenbrichter/Words", "letterpress"],
    ["de.wiktionary.org", "https://de.wiktionary.org/", "wiktionary"],
    ["CC BY-SA 4.0", "https://creativecommons.org/licenses/by-sa/4.0/", "shareAlike"],
    ["OpenSubtitles 2024 (OPUS)", "https://opus.nlpl.eu/", "openSubtitles"],
  ],
  meanings: [["WordNet 3.1", "https://wordnet.princeton.edu/", "wordNet"]],
  keptOut: [
    ["LDNOOBW", "https://github.com/LDNOOBW", "ldnoobw"],
    ["cuss", "https://www.npmjs.com/package/cuss", "cuss"],
    ["obscenity", "https://www.npmjs.com/package/obscenity", "obscenity"],
  ],
} as const;

const USES = Object.keys(SOURCES) as (keyof typeof SOURCES)[];

export function Credits() {
  const t = useTranslator();
  return (
    <Page narrow title={t("title.whereTheWordsComeFrom")} lead={t("credits.madeFromTheseWorks")}>
      {USES.map((use) => (
        <Section key={use} title={t(`credits.use.${use}`)}>
          <ul className="grid gap-2">
            {SOURCES[use].map(([name, address, source]) => (
              <li key={name}>
                <a className="link" href={address} rel="noreferrer">
                  {name}
                </a>{" "}
                <span className="block text-sm text-faded">{t(`credits.source.${source}`)}</span>
              </li>
            ))}
          </ul>
        </Section>
      ))}
      <p className="text-sm text-faded">{t("credits.aLanguageModelHelped")}</p>
    </Page>
  );
}
