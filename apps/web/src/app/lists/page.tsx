import { MyLists } from "@/features/lists/my-lists";
import { api } from "@/server/api/caller";

export const metadata = { title: "My lists" };

export default async function Page() {
  const { account, list } = await api();
  const [{ name }, mine] = await Promise.all([account.me(), list.mine()]);
  return <MyLists signedIn={name !== null} initial={mine} />;
}
