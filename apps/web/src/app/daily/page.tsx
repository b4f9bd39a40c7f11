import { Daily } from "@/features/daily/daily";
import { api } from "@/server/api/caller";
import { preview } from "../preview";

export const metadata = preview("Daily word", "The same secret word for everyone: 15 guesses, one try.");

export default async function Page({ searchParams }: { searchParams: Promise<{ number?: string }> }) {
  const today = await (await api()).daily.today();
  const { number = "" } = await searchParams;
  return <Daily initial={today} asked={/^-?\d{1,9}$/.test(number) ? Number(number) : undefined} />;
}
