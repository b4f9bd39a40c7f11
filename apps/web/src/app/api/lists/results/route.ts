export { handleClassExport as GET } from "@/server/classes/files";
