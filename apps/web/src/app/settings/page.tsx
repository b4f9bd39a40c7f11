import { Settings } from "@/features/me/settings";

export const metadata = { title: "Settings" };

export default function Page() {
  return <Settings />;
}
