import type { TRPCError } from "@trpc/server";
import { redirect } from "next/navigation";
import { EnterCode, JoinRace } from "@/features/race/join";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({
  title: t("title.joinIn"),
  description: t("preview.huntWithTheOthers"),
}));

async function Page({ params }: { params: Promise<{ code?: string[] }> }) {
  const typed = (await params).code?.[0];
  if (!typed) return <EnterCode />;
  const code = decodeURIComponent(typed);
  const found = await (await api()).race.find({ code }).catch((error: TRPCError) => error);
  if (found instanceof Error) return <EnterCode key={code} code={code} failure={found.message} />;
  // A class's race is joined in the class, where its pupils have their names.
  if (found.classLink) redirect(`/class/${found.classLink}`);
  return <JoinRace key={found.id} code={code} initial={found} />;
}

export default withMessages("/join/[[...code]]", Page);
