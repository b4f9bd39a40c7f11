import { SharedList } from "@/features/lists/shared-list";
import { api, orNotFound } from "@/server/api/caller";
import { preview } from "@/app/preview";
import { withMessages } from "@/app/messages";

export const metadata = preview("A word list", "See its words, and take a copy of your own.");

async function Page({ params }: { params: Promise<{ shareId: string }> }) {
  return <SharedList list={await (await api()).list.shared(await params).catch(orNotFound)} />;
}

export default withMessages("/lists/shared/[shareId]", Page);
