import { install, run, turbo } from "./workspace.js";

install();
turbo("generate");
run("pnpm", ["--silent", "--filter=@jotto/database", "migration", ...process.argv.slice(2)]);
turbo("generate");
