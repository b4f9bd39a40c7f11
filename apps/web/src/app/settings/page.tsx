import { Settings } from "@/features/account/settings";

export const metadata = { title: "Settings" };

export default function Page() {
  return <Settings />;
}
