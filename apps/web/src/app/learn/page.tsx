import { Learn } from "@/features/learn/learn";
import { api } from "@/server/api/caller";
import { preview } from "../preview";

export const metadata = preview("Learn", "A guided game, and puzzles that logic alone can solve.");

export default async function Page() {
  return <Learn initial={await (await api()).puzzle.progress()} />;
}
