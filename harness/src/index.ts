export { Client, PASSWORD } from "./client";
export { MISSES } from "./misses";
export { Server } from "./server";
export { PushService } from "./push-service";
