import { NewList } from "@/features/lists/new-list";
import { requireSignIn } from "@/server/api/caller";

export const metadata = { title: "Add a list" };

export default async function Page() {
  await requireSignIn("/lists/new");
  return <NewList />;
}
