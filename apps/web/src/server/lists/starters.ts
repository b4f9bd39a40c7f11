// Lists that anyone can play. Each becomes a row when it is first used, so that games and classes point to it as to any other.
import { hash } from "node:crypto";
import type { Transaction, WordList } from "@jotto/database";
import { lengthOf } from "@jotto/engine";
import type { Language } from "@jotto/words/languages";
import { STARTERS, type Starter } from "@jotto/words/starters";
import type { Viewer } from "@/server/accounts/sessions";
import { db, now, runtime } from "@/server/platform/runtime";
import { requireOwnList } from "./store";

export const starterWith = (id: string): Starter | undefined => STARTERS.find((starter) => starter.id === id);

export function describeStarter({ id, name, language, ages, clues }: Starter) {
  const lengths = clues.map(([word]) => lengthOf(word)).sort((a, b) => a - b);
  return {
    id,
    name,
    language,
    ages,
    wordCount: clues.length,
    clueCount: clues.length,
    plainLetters: language === "en",
    fitsBank: true,
    lengths: [...new Set(lengths)].map((length) => ({
      length,
      count: lengths.filter((one) => one === length).length,
    })),
    examples: clues.slice(0, 3).map(([word]) => word),
  };
}

export const listStarters = (language?: Language) =>
  STARTERS.filter((starter) => starter.language === (language ?? starter.language)).map(describeStarter);

/** A later release may mend a list. That is a new version, and games keep the one that they began with. */
export async function storedStarter(starter: Starter): Promise<WordList> {
  const { id, name, language } = starter;
  const dictionaryId = hash("sha256", JSON.stringify([id, name, starter.clues]));
  const stored = await db().wordList.findUnique({ where: { id } });
  if (stored?.dictionaryId === dictionaryId) return stored;
  const { content, ...figures } = await runtime().listWorkers.small.run("starter", starter);
  await runtime().dictionaries.addBuiltIn(dictionaryId, content);
  const data = { ...figures, name, dictionaryId, plainLetters: language === "en" };
  await db().wordList.createMany({ data: { id, createdAt: now(), ...data }, skipDuplicates: true });
  return db().wordList.update({ where: { id }, data });
}

/** One of the viewer's own, or a ready one. With `tx`, an earlier call without it must have stored the ready list. */
export async function requireUsableList(viewer: Viewer, id: string, tx?: Transaction): Promise<WordList> {
  const starter = starterWith(id);
  if (!starter) return requireOwnList(viewer, id, tx);
  return tx ? tx.wordList.findUniqueOrThrow({ where: { id } }) : storedStarter(starter);
}
