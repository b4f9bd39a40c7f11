import { afterAll, beforeAll } from "vitest";
import { createCluster } from "../../scripts/postgres.js";
import { Server } from "@jotto/harness";

/** Gives the tests two processes on a PostgreSQL cluster of their own. They start together, and race to migrate. */
export function useTwoServers() {
  const site = {};
  beforeAll(async () => {
    Object.assign(site, { one: new Server(), two: new Server() });
    site.cluster = await createCluster();
    site.settings = { DATABASE_URL: site.cluster.url, AUTH_SECRET: "s".repeat(32) };
    await Promise.all([site.one.start(site.settings), site.two.start(site.settings)]);
  });
  afterAll(async () => {
    await Promise.all([site.one.remove(), site.two.remove()]);
    site.cluster?.remove();
  });
  return site;
}
