export { handleAccountExport as GET } from "@/server/api/account-export";
