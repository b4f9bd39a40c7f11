import { NewList } from "@/features/lists/new-list";
import { requireSignIn } from "@/server/api/caller";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Add a list" };

async function Page() {
  await requireSignIn("/lists/new");
  return <NewList />;
}

export default withMessages("/lists/new", Page);
