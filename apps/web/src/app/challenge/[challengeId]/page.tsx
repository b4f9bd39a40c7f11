import { Challenge } from "@/features/challenge/challenge";
import { api, orNotFound } from "@/server/api/caller";
import { preview } from "../../preview";

export const metadata = preview("A challenge", "A friend has picked a secret word. You have one try.");

export default async function Page({ params }: { params: Promise<{ challengeId: string }> }) {
  const found = await (await api()).challenge.get(await params).catch(orNotFound);
  return <Challenge initial={found} />;
}
