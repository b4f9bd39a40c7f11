import { RacePage } from "@/features/race/race-page";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.race") }));

interface Props {
  params: Promise<{ raceId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

async function Page({ params, searchParams }: Props) {
  const race = await (await api()).race.get(await params).catch(orNotFound);
  return <RacePage key={race.id} initial={race} projector={"projector" in (await searchParams)} />;
}

export default withMessages("/race/[raceId]", Page);
