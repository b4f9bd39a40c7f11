import type { TRPCError } from "@trpc/server";
import { EnterCode, JoinRace } from "@/features/race/join";
import { api } from "@/server/api/caller";
import { preview } from "../../preview";

export const metadata = preview("Join in", "Everybody hunts the same word. No account is needed.");

export default async function Page({ params }: { params: Promise<{ code?: string[] }> }) {
  const typed = (await params).code?.[0];
  if (!typed) return <EnterCode />;
  const code = decodeURIComponent(typed);
  const found = await (await api()).race.find({ code }).catch((error: TRPCError) => error);
  if (found instanceof Error) return <EnterCode key={code} code={code} failure={found.message} />;
  return <JoinRace key={found.id} initial={found} />;
}
