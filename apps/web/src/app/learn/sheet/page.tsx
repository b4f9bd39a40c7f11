import { randomInt } from "node:crypto";
import { DIFFICULTIES } from "@jotto/engine/rules";
import { languageOf } from "@jotto/words/languages";
import { redirect } from "next/navigation";
import { PuzzleSheet } from "@/features/learn/puzzle-sheet";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.puzzlesToPrint") }));

async function Page({ searchParams }: { searchParams: Promise<Record<string, unknown>> }) {
  const query = await searchParams;
  const level = DIFFICULTIES.find((level) => level === query.level) ?? "easy";
  const language = languageOf(String(query.language));
  // The number is in the address, so that a reload prints the same sheet.
  if (query.number === undefined)
    redirect(`/learn/sheet?level=${level}&language=${language}&number=${randomInt(1, 10_000)}`);
  const sheet = { level, language, number: Number(query.number) };
  return <PuzzleSheet {...sheet} puzzles={await (await api()).puzzle.sheet(sheet).catch(orNotFound)} />;
}

export default withMessages("/learn/sheet", Page);
