export { handleHistoryExport as GET } from "@/server/players/exports";
