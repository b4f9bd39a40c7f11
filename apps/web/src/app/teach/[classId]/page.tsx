import { ClassPage } from "@/features/classes/class-page";
import { api, orNotFound, requireSignIn } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.class") }));

interface Props {
  params: Promise<{ classId: string }>;
  searchParams: Promise<{ week?: string }>;
}

async function Page({ params, searchParams }: Props) {
  const [{ classId }, { week: weekId }] = await Promise.all([params, searchParams]);
  await requireSignIn(`/teach/${classId}`);
  const grid = await (await api()).class.grid({ classId, weekId }).catch(orNotFound);
  return <ClassPage key={weekId ?? classId} initial={grid} weekId={weekId} />;
}

export default withMessages("/teach/[classId]", Page);
