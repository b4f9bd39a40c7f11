import { DeviceProvider } from "@/client/offline/provider";
import { TablePage } from "@/features/table/table-page";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.passAndPlay") }));

function Page() {
  return (
    <DeviceProvider>
      <TablePage />
    </DeviceProvider>
  );
}

export default withMessages("/table", Page);
