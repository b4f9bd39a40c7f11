import { findFirefox, findWebKit, requireBrowser } from "./browser.js";
import { canCreateCluster } from "./postgres.js";
import { install, run, runQuietly, turbo } from "./workspace.js";

const announce = (title) => console.log(`\n▸ ${title}`);

install();
process.env.JOTTO_BROWSER = requireBrowser();

announce("Build");
turbo("build", "--concurrency=2");

// Each of these keeps about one core busy, so the slowest runs beside the others.
announce("Faults and many servers, beside types, formatting, lint and unused code");
async function checkTheCode() {
  await runQuietly("turbo", ["run", "typecheck", "--concurrency=1", "--output-logs=errors-only"]);
  await runQuietly("prettier", ["--check", "."]);
  await runQuietly("eslint", ["--max-warnings=0", "."]);
  await runQuietly("knip", []);
}
const outcomes = await Promise.allSettled([
  runQuietly("vitest", ["run", "--project=faults"]),
  checkTheCode(),
]);
if (outcomes.some(({ status }) => status === "rejected")) process.exit(1);

announce("Unit and API tests");
run("vitest", ["run", "--project=unit", "--project=embedded"]);

announce("Browser tests");
run("pnpm", ["--filter=@jotto/e2e", "exec", "playwright", "test"]);

announce("Firefox and WebKit");
run("vitest", ["run", "--project=engines"]);

if (!process.env.TEST_DATABASE_URL)
  console.log("\nLeft out: the API and database tests on PostgreSQL, since TEST_DATABASE_URL is not set.");
if (!canCreateCluster())
  console.log(
    "Left out: the tests of many servers and of a PostgreSQL restart, since PostgreSQL cannot be started here.",
  );
if (!findFirefox()) console.log("Left out: the journey in Firefox, which needs Firefox and geckodriver.");
if (!findWebKit()) console.log("Left out: the journey in WebKit, which needs webkit2gtk-driver and xvfb.");
