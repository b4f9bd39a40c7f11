export { handleDownload as GET } from "@/server/api/list-files";
