export { handleDownload as GET } from "@/server/lists/files";
