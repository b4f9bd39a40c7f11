import { defaultToLocalData, install, stopWithParent, turbo } from "./workspace.js";

stopWithParent();
install();
console.error("Building what has changed. The first time takes a minute…");
turbo("build", "--filter=@jotto/web");
defaultToLocalData();
process.env.NODE_ENV = "production";
await import("../apps/web/dist/main.js");
