import { buildWithNotice, defaultToLocalData, install, stopWithParent } from "./workspace.js";

stopWithParent();
install();
buildWithNotice("@jotto/web");
defaultToLocalData();
process.env.NODE_ENV = "production";
await import("../apps/web/dist/main.js");
