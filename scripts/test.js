import { requireBrowser } from "./browser.js";
import { canCreateCluster } from "./postgres.js";
import { install, run, turbo } from "./workspace.js";

function step(title, work) {
  console.log(`\n▸ ${title}`);
  work();
}

const DATABASE_TESTS = ["apps/web/src/tests/", "prisma/src/", "apps/web/src/server/platform/outages"];

const { TEST_DATABASE_URL, ...embedded } = process.env;
const vitest = (args, env) => run("vitest", ["run", ...args], { env });

install();
process.env.JOTTO_BROWSER = requireBrowser();

step("Build and types", () => turbo("build", "typecheck", "--concurrency=2"));
step("Formatting", () => run("prettier", ["--check", "."]));
step("Lint", () => run("eslint", ["--max-warnings=0", "."]));
step("Unused code", () => run("knip", []));
step("Unit and API tests, on the embedded database", () => vitest(["--project=unit"], embedded));
if (TEST_DATABASE_URL)
  step("API and database tests, on PostgreSQL", () =>
    vitest(["--project=unit", ...DATABASE_TESTS], process.env),
  );
step("Faults and many servers", () => vitest(["--project=faults"], embedded));
step("Browser tests", () => run("pnpm", ["--filter=@jotto/e2e", "exec", "playwright", "test"]));

if (!TEST_DATABASE_URL)
  console.log("\nLeft out: the API and database tests on PostgreSQL, since TEST_DATABASE_URL is not set.");
if (!canCreateCluster())
  console.log(
    "Left out: the tests of many servers and of a PostgreSQL restart, since PostgreSQL cannot be started here.",
  );
