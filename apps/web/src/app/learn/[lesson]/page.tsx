import { randomInt } from "node:crypto";
import { LESSONS } from "@jotto/engine";
import { notFound, redirect } from "next/navigation";
import { LessonPage } from "@/features/learn/lesson-page";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.lesson") }));

interface Props {
  params: Promise<{ lesson: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

async function Page({ params, searchParams }: Props) {
  const { lesson: asked } = await params;
  const lesson = LESSONS.find((one) => one === asked) ?? notFound();
  const { set } = await searchParams;
  // The set's number is in the address, so that a reload brings the same positions.
  if (set === undefined) redirect(`/learn/${lesson}?set=${randomInt(1, 1_000_000)}`);
  const { account, ladder } = await api();
  const { wordLanguage: language } = await account.me();
  const seed = Number(set);
  const positions = await ladder.exercises({ lesson, seed, language }).catch(orNotFound);
  return <LessonPage key={lesson + seed} {...{ lesson, positions }} rungs={await ladder.get()} />;
}

export default withMessages("/learn/[lesson]", Page);
