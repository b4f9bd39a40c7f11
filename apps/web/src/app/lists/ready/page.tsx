import { ReadyLists } from "@/features/lists/ready-lists";
import { api } from "@/server/api/caller";
import { preview } from "../../preview";

export const metadata = preview(
  "Ready lists",
  "Spelling and topic lists with clues, to play alone or with a class.",
);

export default async function Page() {
  return <ReadyLists lists={await (await api()).list.starters()} />;
}
