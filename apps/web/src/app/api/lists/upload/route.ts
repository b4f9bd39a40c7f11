export { handleUpload as POST } from "@/server/lists/files";
