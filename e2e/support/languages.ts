import { loadDictionary } from "@jotto/words/dictionaries";
import { createTranslator } from "use-intl/core";
import { readCatalogues } from "../../packages/messages/scripts/read-catalogues";
import { flatten } from "../../packages/messages/src/mentions";

const CATALOGUES = Object.fromEntries(readCatalogues().map(({ locale, messages }) => [locale, messages]));

export const translatorFor = (locale) => createTranslator({ locale, messages: CATALOGUES[locale] });

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** Without ICU's own words and the names of parameters, which are English in every language. */
const wordsOf = (locale) =>
  flatten(CATALOGUES[locale]).flatMap(([, message]) =>
    wordsIn(message.replace(/\{\w+(, \w+(, [^{}]*)?)?\}|\{\w+, \w+,|[\w-]+ \{(?!\w+[,}])|<\/?\w+>/g, " ")),
  );

/** All that is seen or heard, but for tiles and what says that it is English. */
function textOnPage() {
  const walker = document.createTreeWalker(
    document.body,
    NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
    (node) =>
      node.matches?.("script, style, [translate=no], [lang=en]")
        ? NodeFilter.FILTER_REJECT
        : NodeFilter.FILTER_ACCEPT,
  );
  const texts = [document.title];
  for (let node; (node = walker.nextNode());)
    texts.push(
      node.data,
      ...["aria-label", "title", "placeholder", "alt"].map((name) => node.getAttribute?.(name)),
    );
  return texts.filter(Boolean);
}

/** The texts with a word that only the English catalogue has, and that is no word of a game in this language. */
export async function englishOn(page, locale) {
  const { secrets, familiar, rare } = await loadDictionary(locale);
  const own = new Set([
    ...wordsOf(locale),
    ...[...secrets, ...familiar, ...rare].filter(({ length }) => length === 5),
  ]);
  const english = new Set(wordsOf("en").filter((word) => !own.has(word)));
  return (await page.evaluate(textOnPage)).filter((text) => wordsIn(text).some((word) => english.has(word)));
}
