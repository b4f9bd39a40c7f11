export { handleMetrics as GET } from "@/server/api/metrics";
