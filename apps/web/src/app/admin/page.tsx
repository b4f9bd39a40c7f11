import { notFound } from "next/navigation";
import { Admin } from "@/features/admin/admin";
import { api, requireSignIn } from "@/server/api/caller";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Admin" };

async function Page() {
  await requireSignIn("/admin");
  const { account, admin } = await api();
  if (!(await account.settings()).isAdmin) notFound();
  return <Admin initial={await admin.overview()} />;
}

export default withMessages("/admin", Page);
