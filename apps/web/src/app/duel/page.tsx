import { OpenDuels } from "@/features/duel/open-duels";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.findADuel") }));

async function Page() {
  return <OpenDuels initial={await (await api()).duel.open()} />;
}

export default withMessages("/duel", Page);
