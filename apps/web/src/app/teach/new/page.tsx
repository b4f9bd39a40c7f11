import { NewClass } from "@/features/classes/new-class";
import { api, requireSignIn } from "@/server/api/caller";

export const metadata = { title: "Start a class" };

export default async function Page() {
  await requireSignIn("/teach/new");
  const { list } = await api();
  return <NewClass initial={await list.mine()} ready={await list.starters()} />;
}
