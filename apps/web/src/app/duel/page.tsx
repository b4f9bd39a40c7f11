import { OpenDuels } from "@/features/duel/open-duels";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Find a duel" };

async function Page() {
  return <OpenDuels initial={await (await api()).duel.open()} />;
}

export default withMessages("/duel", Page);
