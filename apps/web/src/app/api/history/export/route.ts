export { handleHistoryExport as GET } from "@/server/api/history-export";
