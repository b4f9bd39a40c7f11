import { redirect } from "next/navigation";
import { ClassSign } from "@/features/classes/class-sign";
import { api, orNotFound, requireSignIn } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.classCode") }));

async function Page({ params }: { params: Promise<{ classId: string }> }) {
  const { classId } = await params;
  await requireSignIn(`/teach/${classId}/sign`);
  const { id, name, code, shareId } = await (await api()).class.grid({ classId }).catch(orNotFound);
  return code ? <ClassSign {...{ id, name, code, shareId }} /> : redirect(`/teach/${id}`);
}

export default withMessages("/teach/[classId]/sign", Page);
