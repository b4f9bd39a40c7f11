import { OfflineApp } from "@/features/offline/offline-app";
import { withMessages } from "@/app/messages";

export default withMessages("/offline", OfflineApp);
