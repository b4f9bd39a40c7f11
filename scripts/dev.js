import { defaultToLocalData, install, run, stopWithParent, turbo } from "./workspace.js";

stopWithParent();
install();
turbo("generate");
run("pnpm", ["--silent", "--filter=@jotto/web", "build:server"]);
defaultToLocalData();
process.env.NODE_ENV = "development";
await import("../apps/web/dist/main.js");
