export { handleClassExport as GET } from "@/server/api/class-files";
