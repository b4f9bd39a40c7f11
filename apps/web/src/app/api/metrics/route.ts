export { handleMetrics as GET } from "@/server/http/metrics";
