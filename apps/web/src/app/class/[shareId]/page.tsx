import { JoinClass } from "@/features/classes/join-class";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({
  title: t("title.aClassList"),
  description: t("preview.guessTheWordsOfThisList"),
}));

async function Page({ params }: { params: Promise<{ shareId: string }> }) {
  const found = await (await api()).class.get(await params).catch(orNotFound);
  return <JoinClass key={found.shareId} initial={found} />;
}

export default withMessages("/class/[shareId]", Page);
