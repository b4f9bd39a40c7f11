import { SharedList } from "@/features/lists/shared-list";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({
  title: t("title.aWordList"),
  description: t("preview.takeACopy"),
}));

async function Page({ params }: { params: Promise<{ shareId: string }> }) {
  return <SharedList list={await (await api()).list.shared(await params).catch(orNotFound)} />;
}

export default withMessages("/lists/shared/[shareId]", Page);
