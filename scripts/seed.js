import { install, turbo } from "./workspace.js";

install();
turbo("generate");
// In this process, since `run` repeats a failed command, and this one holds a password.
(await import("tsx/esm/api")).register();
await import("../bench/seed/main.ts");
