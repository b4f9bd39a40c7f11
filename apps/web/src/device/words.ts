import { lexiconOf, shapeOf, withBook, type Lexicon, type Rules } from "@jotto/engine";
import { fetchLanguage } from "@jotto/words/fetched";
import { languageOf, type Language } from "@jotto/words/languages";
import { Problem } from "@/shared/problem";

const languages = new Map<Language, ReturnType<typeof fetchLanguage>>();
const lexicons = new Map<string, Lexicon>();

function load(language: Language) {
  const loading =
    languages.get(language) ??
    fetchLanguage(language).catch(() => {
      // Forget the failure, so that the next call tries again.
      languages.delete(language);
      throw new Problem("no-words-here");
    });
  languages.set(language, loading);
  return loading;
}

export async function lexiconFor(rules: Rules): Promise<Lexicon> {
  const language = languageOf(rules.language);
  const { dictionary, book } = await load(language);
  const key = JSON.stringify([language, shapeOf(rules)]);
  const lexicon = lexicons.get(key) ?? withBook(lexiconOf(dictionary, rules), book);
  lexicons.set(key, lexicon);
  return lexicon;
}
