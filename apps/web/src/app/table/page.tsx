import { DeviceProvider } from "@/client/offline/provider";
import { TablePage } from "@/features/table/table-page";

export const metadata = { title: "Pass and play" };

export default function Page() {
  return (
    <DeviceProvider>
      <TablePage />
    </DeviceProvider>
  );
}
