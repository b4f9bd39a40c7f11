import { Daily } from "@/features/daily/daily";
import { api } from "@/server/api/caller";
import { preview } from "../preview";

export const metadata = preview("Daily word", "The same secret word for everyone: 15 guesses, one try.");

export default async function Page({ searchParams }: { searchParams: Promise<{ number?: string }> }) {
  const today = await (await api()).daily.today();
  return <Daily initial={today} asked={Math.trunc(Number((await searchParams).number)) || undefined} />;
}
