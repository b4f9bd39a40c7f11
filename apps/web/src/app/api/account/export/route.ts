export { handleAccountExport as GET } from "@/server/api/exports";
