import { Learn } from "@/features/learn/learn";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({
  title: t("place.learn"),
  description: t("preview.lessonsAndPuzzles"),
}));

async function Page() {
  const { ladder, puzzle } = await api();
  const [rungs, levels, rating] = await Promise.all([ladder.get(), puzzle.progress(), puzzle.rating()]);
  return <Learn {...{ rungs, levels, rating }} />;
}

export default withMessages("/learn", Page);
