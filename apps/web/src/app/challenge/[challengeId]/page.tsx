import { Challenge } from "@/features/challenge/challenge";
import { api, orNotFound } from "@/server/api/caller";
import { preview } from "@/app/preview";
import { withMessages } from "@/app/messages";

export const metadata = preview("A challenge", "A friend has picked a secret word. You have one try.");

async function Page({ params }: { params: Promise<{ challengeId: string }> }) {
  const found = await (await api()).challenge.get(await params).catch(orNotFound);
  return <Challenge initial={found} />;
}

export default withMessages("/challenge/[challengeId]", Page);
