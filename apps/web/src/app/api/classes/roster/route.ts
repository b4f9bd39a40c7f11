export { handleRoster as POST } from "@/server/classes/files";
