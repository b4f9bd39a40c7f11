export { handleUpload as POST } from "@/server/api/list-files";
