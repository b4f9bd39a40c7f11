import { OpenDuels } from "@/features/duel/open-duels";
import { api } from "@/server/api/caller";

export const metadata = { title: "Find a duel" };

export default async function Page() {
  return <OpenDuels initial={await (await api()).duel.open()} />;
}
