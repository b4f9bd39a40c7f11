// Runs the command given as arguments, with TEST_DATABASE_URL naming a scratch PostgreSQL cluster.
import { createCluster } from "./postgres.js";
import { run } from "./workspace.js";

// The command hears a Ctrl-C too, and this process must outlive it to remove the cluster.
process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));

const [command, ...args] = process.argv.slice(2);
const cluster = await createCluster({ durable: false });
run(command, args, { env: { ...process.env, TEST_DATABASE_URL: cluster.url } });
