import { buildWithNotice, defaultToLocalData, install, stopWithParent, turbo } from "./workspace.js";

const args = process.argv.slice(2);
const serving = args[0] === "serve" && !args.includes("--help") && !args.includes("-h");

if (serving) stopWithParent();
install();
if (serving) {
  buildWithNotice("@jotto/cli", "@jotto/web");
} else {
  turbo("build", "--filter=@jotto/cli");
  // npm runs scripts at the root, but a file is named from where the user stands.
  if (process.env.npm_lifecycle_event === "jotto" && process.env.INIT_CWD)
    process.chdir(process.env.INIT_CWD);
}
defaultToLocalData();
await import("../apps/cli/dist/jotto.js");
