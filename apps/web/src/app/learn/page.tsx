import { Learn } from "@/features/learn/learn";
import { api } from "@/server/api/caller";
import { preview } from "@/app/preview";
import { withMessages } from "@/app/messages";

export const metadata = preview(
  "Learn",
  "A guided game, eight lessons, and puzzles that logic alone can solve.",
);

async function Page() {
  const { ladder, puzzle } = await api();
  const [rungs, levels, rating] = await Promise.all([ladder.get(), puzzle.progress(), puzzle.rating()]);
  return <Learn {...{ rungs, levels, rating }} />;
}

export default withMessages("/learn", Page);
