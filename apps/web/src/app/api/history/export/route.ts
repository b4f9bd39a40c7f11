export { handleHistoryExport as GET } from "@/server/api/exports";
