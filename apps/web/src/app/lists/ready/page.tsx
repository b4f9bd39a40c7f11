import { ReadyLists } from "@/features/lists/ready-lists";
import { api } from "@/server/api/caller";
import { preview } from "@/app/preview";
import { withMessages } from "@/app/messages";

export const metadata = preview(
  "Ready lists",
  "Spelling and topic lists with clues, to play alone or with a class.",
);

async function Page() {
  return <ReadyLists lists={await (await api()).list.starters()} />;
}

export default withMessages("/lists/ready", Page);
