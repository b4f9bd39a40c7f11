const PASSWORD = "quiet harbour lantern 71";

/** Accepted words that are never the secret. */
export const MISSES =
  "pails ruins tires flips fools fungo cakes boats lamps ducks wings hills maths vines jokes".split(" ");

export const wordsOf = ({ turns }) => turns.map(({ word }) => word);

/** "ok", or the code with which a call is refused. */
export const outcomeOf = (call) =>
  call.then(
    () => "ok",
    (error) => error.code ?? error.message,
  );

/** One browser, over real HTTP: it keeps cookies. */
export class Player {
  constructor(
    readonly server,
    readonly cookies = new Map(),
  ) {}

  /** The same browser, when a load balancer sends it to another process. */
  at = (server) => new Player(server, this.cookies);

  get cookie() {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  async fetch(path, init = {}) {
    const headers = { cookie: this.cookie, ...init.headers };
    const response = await fetch(this.server.url + path, { ...init, headers, redirect: "manual" });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  async #call(path, init) {
    const { result, error } = await (await this.fetch(`/api/trpc/${path}`, init)).json();
    if (error) throw Object.assign(new Error(error.message), { code: error.data.code });
    return result.data;
  }

  query = (name, input = {}) => this.#call(`${name}?input=${encodeURIComponent(JSON.stringify(input))}`);

  mutate = (name, input = {}) =>
    this.#call(name, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(input),
    });

  async #postToAuth(action, fields) {
    const { csrfToken } = await (await this.fetch("/api/auth/csrf")).json();
    await this.fetch(`/api/auth/${action}`, {
      method: "POST",
      body: new URLSearchParams({ csrfToken, ...fields }),
    });
  }

  async signUp(name) {
    await this.mutate("account.register", { name, password: PASSWORD });
    await this.#postToAuth("callback/credentials", { name, password: PASSWORD });
    return this;
  }

  signOut = () => this.#postToAuth("signout", {});

  start = () => this.mutate("game.start", { mode: "player-guesses", difficulty: "easy" });

  guess = ({ id, turns }, word = MISSES[turns.length]) =>
    this.mutate("game.guess", { gameId: id, turn: turns.length, word });

  /** Opens a duel's event stream, and counts the changes that it tells of. */
  async watch(duelId) {
    const { body } = await this.fetch(`/api/trpc/duel.watch?input=${JSON.stringify({ duelId })}`);
    let text = "";
    const ended = (async () => {
      for await (const chunk of body.pipeThrough(new TextDecoderStream())) text += chunk;
    })().then(
      () => "ended",
      () => "broken",
    );
    return { ended, changes: () => text.split('data: "changed"').length - 1 };
  }
}
