import { NewClass } from "@/features/classes/new-class";
import { api, requireSignIn } from "@/server/api/caller";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Start a class" };

async function Page() {
  await requireSignIn("/teach/new");
  const { list } = await api();
  return <NewClass initial={await list.mine()} ready={await list.starters()} />;
}

export default withMessages("/teach/new", Page);
