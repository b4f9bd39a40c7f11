import { install, run, turbo } from "./workspace.js";

install();
turbo("generate");
run("tsx", ["packages/words/scripts/write-books.ts", ...process.argv.slice(2)]);
