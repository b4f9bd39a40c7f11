export { OfflineApp as default } from "@/features/offline/offline-app";
