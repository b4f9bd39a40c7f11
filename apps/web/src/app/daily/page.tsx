import { Daily } from "@/features/daily/daily";
import { api } from "@/server/api/caller";

export const metadata = { title: "Daily word" };

export default async function Page({ searchParams }: { searchParams: Promise<{ number?: string }> }) {
  const today = await (await api()).daily.today();
  return <Daily initial={today} asked={Math.trunc(Number((await searchParams).number)) || undefined} />;
}
