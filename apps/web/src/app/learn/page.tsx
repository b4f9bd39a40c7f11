import { Learn } from "@/features/learn/learn";
import { api } from "@/server/api/caller";
import { preview } from "../preview";

export const metadata = preview(
  "Learn",
  "A guided game, eight lessons, and puzzles that logic alone can solve.",
);

export default async function Page() {
  const { ladder, puzzle } = await api();
  const [rungs, levels, rating] = await Promise.all([ladder.get(), puzzle.progress(), puzzle.rating()]);
  return <Learn {...{ rungs, levels, rating }} />;
}
