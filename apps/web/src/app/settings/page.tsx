import { Settings } from "@/features/me/settings";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Settings" };

function Page() {
  return <Settings />;
}

export default withMessages("/settings", Page);
