import { PastClass } from "@/features/classes/past-class";
import { api, orNotFound, requireSignIn } from "@/server/api/caller";

export const metadata = { title: "Class results" };

export default async function Page({ params }: { params: Promise<{ classId: string }> }) {
  const { classId } = await params;
  await requireSignIn(`/lists/results/${classId}`);
  return (
    <PastClass classId={classId} initial={await (await api()).class.results({ classId }).catch(orNotFound)} />
  );
}
