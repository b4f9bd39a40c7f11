import { JoinClass } from "@/features/classes/join-class";
import { api, orNotFound } from "@/server/api/caller";
import { preview } from "@/app/preview";
import { withMessages } from "@/app/messages";

export const metadata = preview("A class list", "Guess the secret words of this list. No account is needed.");

async function Page({ params }: { params: Promise<{ shareId: string }> }) {
  const found = await (await api()).class.get(await params).catch(orNotFound);
  return <JoinClass key={found.shareId} initial={found} />;
}

export default withMessages("/class/[shareId]", Page);
