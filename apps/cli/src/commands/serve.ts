import { existsSync } from "node:fs";
import { dataFolder } from "../options";
import { Failure } from "../terminal/output";

export interface ServeOptions {
  host?: string;
  port?: number;
}

/** Relative to the bundle, whose files all lie in apps/cli/dist. */
const SERVER = new URL("../../web/dist/main.js", import.meta.url);
const PAGES = new URL("../.next/BUILD_ID", SERVER);

export async function serve({ host, port }: ServeOptions): Promise<void> {
  if (!existsSync(SERVER) || !existsSync(PAGES))
    throw new Failure("The web app is not built: run “npm start” in the project's folder.");

  process.env.NODE_ENV = "production";
  if (host !== undefined) process.env.JOTTO_HOST = host;
  if (port !== undefined) process.env.PORT = String(port);
  process.env.JOTTO_DATA_DIR = dataFolder();
  await import(SERVER.href);
}
