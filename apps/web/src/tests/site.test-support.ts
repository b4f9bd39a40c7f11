import { openTestDatabase } from "@jotto/database/testing";
import { createTRPCClient, httpLink } from "@trpc/client";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { openRuntime } from "../host/open-runtime";
import { handleAuth } from "../server/api/auth";
import { handleUpload } from "../server/api/list-files";
import { handleTrpc } from "../server/api/trpc-handler";
import { createLog } from "../server/platform/log";
import { FACT_HEADERS } from "../server/platform/request-facts";
import { db, installRuntime, runtime } from "../server/platform/runtime";
import { readSettings } from "../server/platform/settings";

const ORIGIN = "http://127.0.0.1:3000";
export const PASSWORD = "quiet harbour lantern 71";

/** Gives the test file a real database, a clock that it can set, and the lines that were logged. */
export function useSite(environment = {}, openDatabase = openTestDatabase) {
  const site = { time: null, logged: [] };
  beforeAll(async () => {
    const defaults = { JOTTO_DATA_DIR: ".", AUTH_SECRET: "s".repeat(32), JOTTO_RATE_LIMITS: "off" };
    const parts = {
      database: await openDatabase(),
      log: createLog({ write: (line) => site.logged.push(line) }),
      builtFolder: new URL("../../dist/", import.meta.url),
      now: () => new Date(site.time ?? Date.now()),
    };
    installRuntime(await openRuntime(readSettings({ ...defaults, ...environment }), parts));
  });
  beforeEach(() => void (site.time = null));
  afterAll(() => runtime().close());
  return site;
}

/** One browser: it keeps cookies, and goes through the real route handlers. */
export class Visitor {
  cookies = new Map();
  api = createTRPCClient({
    links: [httpLink({ url: "/api/trpc", fetch: (path, init) => this.fetch(path, init) })],
  });

  constructor(readonly address = "192.0.2.1") {}

  async fetch(path, init = {}, handler = path.startsWith("/api/auth") ? handleAuth : handleTrpc) {
    const headers = {
      origin: ORIGIN,
      cookie: [...this.cookies].map((pair) => pair.join("=")).join("; "),
      [FACT_HEADERS.address]: this.address,
      [FACT_HEADERS.origin]: ORIGIN,
      [FACT_HEADERS.id]: "request-1",
      ...init.headers,
    };
    const response = await handler(new Request(ORIGIN + path, { ...init, headers }));
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  async postToAuth(action, fields) {
    const { csrfToken } = await (await this.fetch("/api/auth/csrf")).json();
    return this.fetch(`/api/auth/${action}`, {
      method: "POST",
      body: new URLSearchParams({ csrfToken, ...fields }),
    });
  }

  /** Gives the code of the refusal, or null when signed in. */
  async signIn(name, fields = {}) {
    const response = await this.postToAuth("callback/credentials", { name, password: PASSWORD, ...fields });
    const query = new URL(response.headers.get("location")).searchParams;
    return query.get("code") ?? query.get("error");
  }

  signOut = () => this.postToAuth("signout", {});

  async signUp(name = `player ${Visitor.#count++}`) {
    this.name = name;
    this.recoveryCode = (await this.api.account.register.mutate({ name, password: PASSWORD })).recoveryCode;
    await this.signIn(name);
    return this;
  }
  static #count = 0;

  /** Another browser that holds copies of this one's cookies. */
  copy = () => Object.assign(new Visitor(), { cookies: new Map(this.cookies) });

  start = (choice = {}) =>
    this.api.game.start.mutate({ mode: "player-guesses", difficulty: "easy", ...choice });

  async upload(body, query = {}) {
    return (
      await this.fetch(
        `/api/lists/upload?${new URLSearchParams(query)}`,
        { method: "POST", body },
        handleUpload,
      )
    ).json();
  }

  async guess(game, ...words) {
    for (const word of words)
      game = await this.api.game.guess.mutate({ gameId: game.id, turn: game.turns.length, word });
    return game;
  }
}

export const secretOf = async ({ id }) => (await db().game.findUniqueOrThrow({ where: { id } })).state.secret;

/** Accepted words that are never the secret. */
export const MISSES =
  "pails ruins tires flips fools fungo cakes boats lamps ducks wings hills maths vines jokes".split(" ");

/** The code and message with which a call is refused. */
export const refusal = (call) =>
  call.then(
    () => "not refused",
    (error) => `${error.data?.code}: ${error.message}`,
  );
