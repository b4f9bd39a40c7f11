import { cache } from "react";
import { SharedReview } from "@/features/review/shared-review";
import { describeShared } from "@/features/review/wording";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

interface Props {
  params: Promise<{ shareId: string }>;
}

/** The preview and the page share one read. */
const gameAt = cache(async (shareId: string) =>
  (await api()).review.sharedGame({ shareId }).catch(orNotFound),
);

export const generateMetadata = describePage(async (t, { params }: Props) => ({
  title: t("title.aSharedGame"),
  description: describeShared(t, await gameAt((await params).shareId)),
}));

async function Page({ params }: Props) {
  return <SharedReview initial={await gameAt((await params).shareId)} />;
}

export default withMessages("/shared/[shareId]", Page);
