import { SharedReview } from "@/features/review/shared-review";
import { describeShared } from "@/features/review/wording";
import { api, orNotFound } from "@/server/api/caller";
import { preview } from "../../preview";

interface Props {
  params: Promise<{ shareId: string }>;
}

const gameAt = async ({ params }: Props) => (await api()).review.sharedGame(await params).catch(orNotFound);

export const generateMetadata = async (props: Props) =>
  preview("A shared game", describeShared(await gameAt(props)));

export default async function Page(props: Props) {
  return <SharedReview initial={await gameAt(props)} />;
}
