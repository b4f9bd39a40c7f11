import { openTestDatabase } from "@jotto/database/testing";
import { Client } from "@jotto/harness";
import { createTRPCClient, httpLink } from "@trpc/client";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { createLog } from "@/server/platform/log";
import { FACT_HEADERS } from "@/server/platform/request-facts";
import { db, installRuntime, runtime } from "@/server/platform/runtime";
import { readSettings } from "@/server/platform/settings";
import { openRuntime } from "@/server/process/open-runtime";

const ORIGIN = "http://127.0.0.1:3000";

/** The app's route files, by the start of the paths that they serve. */
const ROUTES = Object.entries(import.meta.glob("../../app/api/**/route.ts", { eager: true })).map(
  ([file, handlers]) => ({ prefix: file.replace("../../app", "").split(/\/(\[|route)/)[0], handlers }),
);

/** Gives the test file a real database, a clock that it can set, and the lines that were logged. */
export function useSite(environment = {}, openDatabase = openTestDatabase) {
  const site = { time: null, logged: [] };
  beforeAll(async () => {
    const defaults = { JOTTO_DATA_DIR: ".", AUTH_SECRET: "s".repeat(32), JOTTO_RATE_LIMITS: "off" };
    const parts = {
      database: await openDatabase(),
      log: createLog({ write: (line) => site.logged.push(line) }),
      passwordCost: { N: 16, r: 1, p: 1 },
      builtFolder: new URL("../../../dist/", import.meta.url),
      now: () => new Date(site.time ?? Date.now()),
    };
    installRuntime(await openRuntime(readSettings({ ...defaults, ...environment }), parts));
  });
  beforeEach(() => void (site.time = null));
  afterAll(() => runtime().close());
  return site;
}

/** The pictures that every pupil chooses, unless a test says otherwise. */
export const PAIR = ["cat", "boat"];

/** A browser whose requests go straight to the real route handlers. */
export class Visitor extends Client {
  static #count = 0;

  api = createTRPCClient({
    links: [httpLink({ url: "/api/trpc", fetch: (path, init) => this.fetch(path, init) })],
  });

  constructor(readonly address = "192.0.2.1") {
    super({ url: ORIGIN });
  }

  send(url, init) {
    const headers = {
      origin: ORIGIN,
      [FACT_HEADERS.address]: this.address,
      [FACT_HEADERS.origin]: ORIGIN,
      [FACT_HEADERS.id]: "request-1",
      ...(this.language && { "accept-language": this.language }),
      ...init.headers,
    };
    const request = new Request(url, { ...init, headers });
    return ROUTES.find(({ prefix }) => url.startsWith(ORIGIN + prefix)).handlers[request.method](request);
  }

  /** From now on it sends this `Accept-Language`. */
  speaking = (language) => Object.assign(this, { language });

  signUp = (name = `player ${Visitor.#count++}`) => super.signUp(name);

  /** Another browser that holds copies of this one's cookies. */
  copy = () => Object.assign(new Visitor(), { cookies: new Map(this.cookies) });

  start = (choice = {}) =>
    this.api.game.start.mutate({ mode: "player-guesses", difficulty: "easy", ...choice });

  /** Makes a list and a class on it. */
  async runClass(words, { query, ...setup } = {}) {
    const { listId } = await this.upload(words, { name: "Week 3", ...query });
    const { id: classId, code } = await this.api.class.create.mutate({ name: "Oaks", listId, ...setup });
    const grid = (weekId) => this.api.class.grid.query({ classId, weekId });
    const idOf = async (name) => (await grid()).pupils.find((pupil) => pupil.name === name).id;
    const play = (device, name, pictures = PAIR) =>
      device.api.class.start.mutate({ shareId: classId, name, pictures, handOver: true });
    return { listId, classId, shareId: classId, code, grid, idOf, play };
  }

  async upload(body, query = {}) {
    const path = `/api/lists/upload?${new URLSearchParams(query)}`;
    return (await this.fetch(path, { method: "POST", body })).json();
  }

  async guess(game, ...words) {
    for (const word of words)
      game = await this.api.game.guess.mutate({ gameId: game.id, turn: game.turns.length, word });
    return game;
  }
}

export const secretOf = async ({ id }) => (await db().game.findUniqueOrThrow({ where: { id } })).state.secret;

/** The code and message with which a call is refused. */
export const refusal = (call) =>
  call.then(
    () => "not refused",
    (error) => `${error.data?.code ?? error.code}: ${error.message}`,
  );
