export { handleClassExport as GET } from "@/server/api/list-files";
