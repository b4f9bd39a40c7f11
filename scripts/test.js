import { requireBrowser } from "./browser.js";
import { install, run, turbo } from "./workspace.js";

function step(title, work) {
  console.log(`\n▸ ${title}`);
  work();
}

install();
process.env.JOTTO_BROWSER = requireBrowser();

step("Build and types", () => turbo("build", "typecheck", "--concurrency=2"));
step("Formatting", () => run("prettier", ["--check", "."]));
step("Lint", () => run("eslint", ["--max-warnings=0", "."]));
step("Unused code", () => run("knip", []));
step("Unit and API tests", () => run("vitest", ["run"]));
step("Browser tests", () => run("pnpm", ["--filter=@jotto/e2e", "exec", "playwright", "test"]));
