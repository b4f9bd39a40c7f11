import { DeviceProvider } from "@/client/offline/provider";
import { TablePage } from "@/features/table/table-page";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Pass and play" };

function Page() {
  return (
    <DeviceProvider>
      <TablePage />
    </DeviceProvider>
  );
}

export default withMessages("/table", Page);
