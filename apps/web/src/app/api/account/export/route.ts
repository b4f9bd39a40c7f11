export { handleAccountExport as GET } from "@/server/players/exports";
